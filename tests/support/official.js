export const OFFICIAL = [
	{
		puzzle: "friends4",
		board: "CCBDE/AAADE/AAABF/CCBBF",
		answer: 14,
		rounds: 2,
	},
	{
		puzzle: "friends4",
		board: "TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ",
		answer: 15,
		rounds: 2,
	},
	{ puzzle: "sacheon", board: "DBA/C*A/CDB", answer: "ABCD", rounds: 4 },
	{ puzzle: "sacheon", board: "NRYN/ARYA", answer: "RYAN", rounds: 4 },
	{
		puzzle: "sacheon",
		board: ".ZI./M.**/MZU./.IU.",
		answer: "MUZI",
		rounds: 4,
	},
	{ puzzle: "sacheon", board: "AB/BA", answer: "IMPOSSIBLE", rounds: 0 },
];

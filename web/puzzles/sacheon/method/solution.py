def clear(g, t, r1, c1, r2, c2):
    for r in range(min(r1, r2), max(r1, r2) + 1):
        for c in range(min(c1, c2), max(c1, c2) + 1):
            if g[r][c] != '.' and g[r][c] != t:
                return False
    return True

def joined(g, t, r1, c1, r2, c2):
    if clear(g, t, r1, c1, r1, c2) and clear(g, t, r1, c2, r2, c2):
        return True
    return clear(g, t, r1, c1, r2, c1) and clear(g, t, r2, c1, r2, c2)

def first(g, places):
    for t in sorted(places):
        p = places[t]
        if joined(g, t, p[0], p[1], p[2], p[3]):
            return t
    return '?'

def solution(m, n, board):
    g = [list(row) for row in board]
    places = {}
    for r in range(m):
        for c in range(n):
            if g[r][c].isalpha():
                places.setdefault(g[r][c], []).extend([r, c])
    answer = ''
    while places:
        t = first(g, places)
        if t == '?':
            return 'IMPOSSIBLE'
        p = places[t]
        g[p[0]][p[1]] = g[p[2]][p[3]] = '.'
        del places[t]
        answer += t
    return answer

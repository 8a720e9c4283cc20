def star_lines(n, k):
    lines = []
    for i in range(n):
        j = (i + k) % n
        lines.append((i, j))
    return lines

def push_out(cx, cy, r, nx, ny, d):
    depth = r - d
    x = cx + depth * nx
    y = cy + depth * ny
    return x, y

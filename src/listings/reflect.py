def reflect(vx, vy, nx, ny, e):
    dot = vx * nx + vy * ny
    if dot >= 0:
        return vx, vy
    change = (1 + e) * dot
    return vx - change * nx, vy - change * ny

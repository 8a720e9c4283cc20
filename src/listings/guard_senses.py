def guard_senses(t, ax, ay, bx, by, px, py, r):
    s = min(t % 10, 10 - t % 10)
    gx = ax + s * (bx - ax) / 5
    gy = ay + s * (by - ay) / 5
    dx = px - gx
    dy = py - gy
    distance_squared = dx * dx + dy * dy
    radius_squared = r * r
    return distance_squared <= radius_squared

def circle_segment_collision(cx, cy, r, ax, ay, bx, by):
    ux = bx - ax
    uy = by - ay
    dot = (cx - ax) * ux + (cy - ay) * uy
    t = 0 if dot == 0 else dot / (ux * ux + uy * uy)
    dx = cx - (ax + t * ux)
    dy = cy - (ay + t * uy)
    return dx * dx + dy * dy <= r * r

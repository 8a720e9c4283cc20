from clamp import clamp


def circle_segment_collision(cx, cy, r, ax, ay, bx, by):
    ux = bx - ax
    uy = by - ay
    length_squared = ux * ux + uy * uy
    dot = (cx - ax) * ux + (cy - ay) * uy
    along = dot / length_squared if length_squared > 0 else 0
    t = clamp(along, 0, 1)
    qx = ax + t * ux
    qy = ay + t * uy
    distance_squared = (cx - qx) ** 2 + (cy - qy) ** 2
    radius_squared = r * r
    return distance_squared <= radius_squared

from clamp import clamp


def circle_rect_collision(cx, cy, r, rx, ry, w, h):
    qx = clamp(cx, rx, rx + w)
    qy = clamp(cy, ry, ry + h)
    dx = cx - qx
    dy = cy - qy
    distance_squared = dx * dx + dy * dy
    radius_squared = r * r
    return distance_squared <= radius_squared

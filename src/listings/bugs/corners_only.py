def circle_rect_collision(cx, cy, r, rx, ry, w, h):
    qx = rx if cx < rx + w / 2 else rx + w
    qy = ry if cy < ry + h / 2 else ry + h
    distance_squared = (cx - qx) ** 2 + (cy - qy) ** 2
    return distance_squared <= r * r

def stays_inside(cx, cy, r, rx, ry, w, h):
    left = cx - rx
    right = rx + w - cx
    low = cy - ry
    high = ry + h - cy
    room = min(left, right, low, high)
    return room >= r

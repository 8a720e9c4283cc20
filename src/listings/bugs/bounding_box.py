def circle_rect_collision(cx, cy, r, rx, ry, w, h):
    reaches_x = cx + r >= rx and cx - r <= rx + w
    reaches_y = cy + r >= ry and cy - r <= ry + h
    return reaches_x and reaches_y

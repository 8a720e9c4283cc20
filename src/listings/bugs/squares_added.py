def circle_circle_collision(x1, y1, r1, x2, y2, r2):
    dx = x2 - x1
    dy = y2 - y1
    distance_squared = dx * dx + dy * dy
    reach_squared = r1 * r1 + r2 * r2
    return distance_squared <= reach_squared

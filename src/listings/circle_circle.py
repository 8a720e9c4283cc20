def circle_circle_collision(x1, y1, r1, x2, y2, r2):
    dx = x2 - x1
    dy = y2 - y1
    distance_squared = dx * dx + dy * dy
    reach = r1 + r2
    reach_squared = reach * reach
    return distance_squared <= reach_squared

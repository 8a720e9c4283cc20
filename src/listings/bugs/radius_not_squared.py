def in_circle(enemy_x, enemy_y, center_x, center_y, radius):
    dx = enemy_x - center_x
    dy = enemy_y - center_y
    distance_squared = dx * dx + dy * dy
    return distance_squared <= radius

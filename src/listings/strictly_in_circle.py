def strictly_in_circle(x, y, a, b, r):
    dx = x - a
    dy = y - b
    distance_squared = dx * dx + dy * dy
    radius_squared = r * r
    return distance_squared < radius_squared

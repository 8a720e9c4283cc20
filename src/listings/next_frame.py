from point_on_circle import point_on_circle


def next_frame(a, b, r, degrees, speed, dt):
    turned = degrees + speed * dt
    moon = point_on_circle(a, b, r, turned)
    return (turned, moon[0], moon[1])

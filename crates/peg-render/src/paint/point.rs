use std::ops::{Add, Mul, Sub};

/// A place or a displacement. `y` grows downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const ORIGIN: Point = Point::new(0.0, 0.0);

    pub const fn new(x: f32, y: f32) -> Point {
        Point { x, y }
    }

    /// The point at distance 1, `turns` of a full circle clockwise from the right.
    pub fn on_circle(turns: f32) -> Point {
        let (y, x) = (turns * std::f32::consts::TAU).sin_cos();
        Point { x, y }
    }

    /// The corners of the smallest upright box around `points`.
    pub fn bounds(points: impl IntoIterator<Item = Point>) -> (Point, Point) {
        let nothing = (Point::new(f32::MAX, f32::MAX), Point::new(f32::MIN, f32::MIN));
        points.into_iter().fold(nothing, |(low, high), Point { x, y }| {
            (Point::new(low.x.min(x), low.y.min(y)), Point::new(high.x.max(x), high.y.max(y)))
        })
    }

    pub fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The same direction at length 1. The origin stays where it is.
    pub fn unit(self) -> Point {
        self * (1.0 / self.length().max(1e-6))
    }

    /// A quarter turn anticlockwise.
    pub fn left(self) -> Point {
        Point::new(self.y, -self.x)
    }

    pub fn rounded(self) -> (i32, i32) {
        (self.x.round() as i32, self.y.round() as i32)
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        self + other * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}

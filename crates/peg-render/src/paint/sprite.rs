use image::GrayImage;

use super::{Colour, Point};

/// A translucent drawing around an origin, as the pixels to blend, in order.
#[derive(Default)]
pub struct Sprite(Vec<Dot>);

#[derive(Clone, Copy)]
pub struct Dot {
    pub x: i16,
    pub y: i16,
    pub colour: Colour,
    pub alpha: u8,
}

impl Sprite {
    /// Asks `shader` for the colour and opacity of every pixel within `reach` of the origin.
    pub fn shaded(reach: f32, shader: impl Fn(Point) -> (Colour, f32)) -> Sprite {
        let reach = reach.ceil() as i16 + 1;
        let pixels = (-reach..reach).flat_map(|y| (-reach..reach).map(move |x| (x, y)));
        Sprite::from_dots(pixels.map(|(x, y)| {
            let (colour, opacity) = shader(Point::new(f32::from(x) + 0.5, f32::from(y) + 0.5));
            Dot { x, y, colour, alpha: (opacity * 255.0 + 0.5) as u8 }
        }))
    }

    fn from_dots(dots: impl Iterator<Item = Dot>) -> Sprite {
        // Anything fainter is lost between two palette entries.
        const FAINTEST: u8 = 6;
        Sprite(dots.filter(|dot| dot.alpha >= FAINTEST).collect())
    }

    /// This sprite with `top` drawn over it.
    pub fn under(mut self, top: Sprite) -> Sprite {
        self.0.extend(top.0);
        self.0.shrink_to_fit();
        self
    }

    pub fn shifted(mut self, by: Point) -> Sprite {
        let (right, down) = by.rounded();
        for dot in &mut self.0 {
            (dot.x, dot.y) = (dot.x + right as i16, dot.y + down as i16);
        }
        self
    }

    pub fn dots(&self) -> &[Dot] {
        &self.0
    }
}

/// How much of each pixel a shape or a text covers.
pub struct Mask {
    pub coverage: GrayImage,
    /// Where the top left corner lies from the origin.
    pub corner: (i32, i32),
}

impl Mask {
    pub fn painted(&self, colour: Colour) -> Sprite {
        let (left, top) = self.corner;
        Sprite::from_dots(self.coverage.enumerate_pixels().map(|(x, y, alpha)| Dot {
            x: (left + x as i32) as i16,
            y: (top + y as i32) as i16,
            colour,
            alpha: alpha[0],
        }))
    }
}

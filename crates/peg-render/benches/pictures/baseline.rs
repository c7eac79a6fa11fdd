//! The obvious way: draw each frame afresh with imageproc and encode it with `image`'s defaults.
//!
//! It draws less than the product: its circles have jagged edges and hard shadows, and its wood
//! has no grain.

use std::io::Cursor;

use ab_glyph::FontRef;
use image::codecs::gif::GifEncoder;
use image::{DynamicImage, Frame, ImageFormat, Rgb, RgbImage};
use imageproc::drawing::{draw_filled_circle_mut, draw_text_mut, text_size};
use imageproc::pixelops::interpolate;
use peg_solver::Position;

/// A board of seven rows, at `size` pixels.
pub fn draw(position: Position, caption: &str, (width, height): (u32, u32)) -> RgbImage {
    let font = FontRef::try_from_slice(dejavu::sans_condensed::bold()).unwrap();
    let (middle, pitch) = (width as i32 / 2, width as i32 * 2 / 17);
    let write = |image: &mut RgbImage, (x, y): (i32, i32), text: &str| {
        let size = 0.43 * pitch as f32;
        let (width, height) = text_size(size, &font, text);
        let (left, top) = (x - width as i32 / 2, y - height as i32 / 2);
        draw_text_mut(image, Rgb([255; 3]), left, top, size, &font, text);
    };
    let ball = |image: &mut RgbImage, (x, y): (i32, i32), radius: i32, rim, core| {
        for step in 0..radius {
            let share = step as f32 / radius as f32;
            let centre = (x - step / 4, y - step / 3);
            draw_filled_circle_mut(image, centre, radius - step, interpolate(core, rim, share));
        }
    };

    let mut image = RgbImage::from_pixel(width, height, Rgb([20, 48, 46]));
    draw_filled_circle_mut(&mut image, (middle, middle), 4 * pitch, Rgb([152, 86, 38]));
    draw_filled_circle_mut(&mut image, (middle, middle), 15 * pitch / 4, Rgb([184, 120, 62]));
    for hole in position.board().holes() {
        let place = |index: usize| middle + (index as i32 - 3) * pitch;
        let (x, y) = (place(hole.cell().0), place(hole.cell().1));
        if position.has_peg(hole) {
            draw_filled_circle_mut(&mut image, (x + 2, y + 4), 2 * pitch / 5, Rgb([83, 42, 18]));
            ball(&mut image, (x, y), 2 * pitch / 5, Rgb([11, 58, 148]), Rgb([92, 192, 250]));
        } else {
            ball(&mut image, (x, y), pitch / 3, Rgb([110, 60, 28]), Rgb([22, 12, 6]));
        }
        write(&mut image, (x, y), hole.name());
    }
    write(&mut image, (middle, (width + height) as i32 / 2), caption);
    image
}

pub fn png(image: &RgbImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

pub fn gif(images: impl Iterator<Item = RgbImage>) -> Vec<u8> {
    let mut file = Vec::new();
    let frames = images.map(|image| Frame::new(DynamicImage::from(image).into_rgba8()));
    GifEncoder::new(&mut file).encode_frames(frames).unwrap();
    file
}

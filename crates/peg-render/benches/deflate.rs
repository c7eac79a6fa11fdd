//! Our PNG encoder beside every setting of the `png` crate, on the same indexed canvases.
//!
//! With `--features png/zlib-rs`, that crate uses its fastest backend.

#[allow(dead_code)]
#[path = "../tests/pictures/games.rs"]
mod games;
#[allow(dead_code, unused_imports)]
#[path = "../src/encode/indexed/mod.rs"]
mod indexed;

use std::io::Cursor;
use std::time::Instant;

use peg_render::Theme;
use peg_solver::Board;
use png::{DeflateCompression, Filter};

const ROUNDS: usize = 3;
const FILTERS: [Filter; 6] =
    [Filter::NoFilter, Filter::Sub, Filter::Up, Filter::Avg, Filter::Paeth, Filter::Adaptive];

struct Canvas {
    pixels: Vec<u8>,
    size: (u32, u32),
    palette: Vec<u8>,
    period: usize,
}

impl Canvas {
    /// Reads a picture back, and finds the period with which the crate wrote it.
    fn of(file: Vec<u8>) -> Canvas {
        let mut reader = png::Decoder::new(Cursor::new(&file)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        let (size, palette) = (reader.info().size(), reader.info().palette.clone().unwrap().into());
        let mut canvas = Canvas { pixels, size, palette, period: 1 };
        while canvas.by_us() != file {
            canvas.period += 1;
        }
        canvas
    }

    /// The time includes a copy of the pixels, which the crate itself does not make.
    fn by_us(&self) -> Vec<u8> {
        indexed::png(self.pixels.clone(), self.size.0 as usize, &self.palette, self.period).unwrap()
    }

    fn by_png(&self, compression: DeflateCompression, filter: Filter) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.0, self.size.1);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(&self.palette);
        encoder.set_deflate_compression(compression);
        encoder.set_filter(filter);
        encoder.write_header().unwrap().write_image_data(&self.pixels).unwrap();
        file
    }
}

/// The mean over the canvases of the best time, in milliseconds, and of the size.
fn measure(canvases: &[Canvas], encode: impl Fn(&Canvas) -> Vec<u8>) -> (f64, usize) {
    let (mut seconds, mut bytes) = (0.0, 0);
    for canvas in canvases {
        let once = |_| {
            let start = Instant::now();
            let size = encode(canvas).len();
            (start.elapsed(), size)
        };
        let (time, size) = (0..ROUNDS).map(once).min().unwrap();
        (seconds, bytes) = (seconds + time.as_secs_f64(), bytes + size);
    }
    (1000.0 * seconds / canvases.len() as f64, bytes / canvases.len())
}

fn main() {
    let scenes = Board::ALL.iter().zip(0..).map(|(&board, seed)| games::strewn(board, seed));
    let files = scenes.flat_map(|scene| Theme::ALL.iter().map(move |&theme| scene.png(theme)));
    let canvases: Vec<Canvas> = files.map(Canvas::of).collect();
    let levels = (1..=9).map(DeflateCompression::Level);
    for compression in [DeflateCompression::FdeflateUltraFast].into_iter().chain(levels) {
        // Measured afresh, so that both meet the same load on the machine.
        let (our_time, our_size) = measure(&canvases, Canvas::by_us);
        println!("Ours: {our_time:.2} ms, {our_size} bytes");
        for filter in FILTERS {
            let (time, size) = measure(&canvases, |canvas| canvas.by_png(compression, filter));
            let (slower, larger) = (time / our_time, size as f64 / our_size as f64);
            println!(
                "  {compression:?}, {filter:?}: {time:.2} ms, {size} bytes: \
                 {slower:.1} times the time, {larger:.2} times the size"
            );
        }
    }
}

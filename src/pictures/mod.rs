//! The player's own pictures: squaring up a photo, scaling a map, reading its walls and cropping a
//! token. The browser decodes and encodes them; here they are bytes, pixels and geometry.

mod album;
mod crop;
mod fit;
mod limits;
mod lines;
mod pixels;
mod scale;
mod squaring;
mod survey;
mod universal_vtt;
mod walls;

pub use album::{Album, Picture};
pub use crop::Crop;
pub use fit::{Fit, Laid};
pub use limits::{
    BadPicture, LONGEST_SIDE, MAX_FILE_BYTES, check_file_size, check_pixel_size, is_cut_short,
};
pub use pixels::Pixels;
pub use scale::{BadScale, scaled_by_two_points};
pub use squaring::{BadCorners, Squaring};
pub use survey::{Method, Survey, Surveyed};
pub use universal_vtt::Map;

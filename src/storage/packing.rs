//! Text made small and safe for an address or localStorage: zlib, then base64url.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::BadSave;

/// Nothing larger is read, or inflated, apart from the pictures in a file.
pub const MAX_BYTES: usize = 8 * 1024 * 1024;

const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadPacking {
    TooLarge,
    /// Cut short or altered. zlib's checksum comes last, so no cut goes unnoticed.
    Broken,
}

impl From<BadPacking> for BadSave {
    fn from(fault: BadPacking) -> Self {
        match fault {
            BadPacking::TooLarge => Self::TooLarge,
            BadPacking::Broken => Self::Damaged("its compressed part is garbled".into()),
        }
    }
}

/// It ends in a letter or a digit, since chat apps leave a final `_` or `-` out of a link.
pub fn pack(text: &str) -> String {
    let mut packed = BASE64.encode(compress_to_vec_zlib(text.as_bytes(), 9));
    if packed.ends_with(['_', '-']) {
        // One zero byte after the end of the stream.
        packed += "AA";
    }
    packed
}

/// Skips whatever is not base64url. A zlib stream knows its own end, so words may follow it.
pub fn unpack(packed: &str) -> Result<String, BadPacking> {
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let mut digits: Vec<u8> = packed.bytes().filter(is_digit).collect();
    if digits.len() % 4 == 1 {
        // One digit alone is less than a byte.
        digits.pop();
    }
    let zlib = BASE64.decode(digits).map_err(|_| BadPacking::Broken)?;
    match decompress_to_vec_zlib_with_limit(&zlib, MAX_BYTES) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| BadPacking::Broken),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(BadPacking::TooLarge),
        Err(_) => Err(BadPacking::Broken),
    }
}

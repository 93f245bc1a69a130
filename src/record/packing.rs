//! Text made small and safe for an address or localStorage: zlib, then base64url.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::BadSave;

/// Nothing larger is read, or inflated.
pub const MAX_BYTES: usize = 8 * 1024 * 1024;

pub fn pack(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9))
}

pub fn unpack(packed: &str) -> Result<String, BadSave> {
    let garbled = || BadSave::Damaged("its compressed part is garbled".into());
    let zlib = URL_SAFE_NO_PAD.decode(packed).map_err(|_| garbled())?;
    let bytes = decompress_to_vec_zlib_with_limit(&zlib, MAX_BYTES).map_err(|error| match error
        .status
    {
        TINFLStatus::HasMoreOutput => BadSave::TooLarge,
        _ => garbled(),
    })?;
    String::from_utf8(bytes).map_err(|_| garbled())
}

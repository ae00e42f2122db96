//! Builds the page's WebAssembly, and packs what is downloaded.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::Stdio;

use anyhow::Context;
use lianlian_unpack::lzma;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use serde_json::Value;
use wasmparser::{Validator, WasmFeatures};

use super::{TARGET, reorder};
use crate::dist::Contents;
use crate::{cross, metadata, output, target_folder};

/// What the oldest browsers that we support can run. SIMD is not among it, and iOS 16 miscompiles it.
const FEATURES: WasmFeatures = WasmFeatures::WASM1
    .union(WasmFeatures::BULK_MEMORY)
    .union(WasmFeatures::MULTI_VALUE)
    .union(WasmFeatures::SATURATING_FLOAT_TO_INT)
    .union(WasmFeatures::SIGN_EXTENSION);

pub(crate) struct Built {
    pub(super) game: Vec<u8>,
    pub(super) unpacker: Vec<u8>,
    /// Where the game's `build.rs` has put the art.
    pub(super) art: PathBuf,
}

pub(crate) fn build() -> anyhow::Result<Built> {
    cross::add_target(TARGET)?;
    let (unpacker, _) = compile("lianlian-unpack", "--crate-type=cdylib", "lianlian_unpack.wasm")?;
    let (game, messages) = compile("lianlian-gui", "--bin=lianlian-gui", "lianlian-gui.wasm")?;
    let game = reorder::like_beside_like(&game)?;
    check(&game).context("reordering has broken the game")?;
    let is_ours = |message: &&Value| {
        message["package_id"].as_str().is_some_and(|id| id.contains("lianlian-gui"))
    };
    let art = messages.iter().filter(is_ours).find_map(|message| message["out_dir"].as_str());
    Ok(Built { game, unpacker, art: art.context("cargo did not say where the art is")?.into() })
}

/// Gives the file, and cargo's messages.
fn compile(package: &str, target: &str, file: &str) -> anyhow::Result<(Vec<u8>, Vec<Value>)> {
    let mut cargo = cross::cargo("rustc", TARGET)?;
    cargo.args(["--locked", "--profile=wasm", "--message-format=json-render-diagnostics"]);
    // The linker would pad every index to five bytes.
    cargo.args(["--package", package, target, "--", "-Clink-arg=--compress-relocations"]);
    // rustc leaves a library its names.
    cargo.arg("-Clink-arg=--strip-all");
    let messages = output(cargo.stderr(Stdio::inherit()))?;
    let messages = serde_json::Deserializer::from_slice(&messages).into_iter();
    let wasm = fs::read(target_folder(&metadata()?)?.join(TARGET).join("wasm").join(file))?;
    check(&wasm).with_context(|| format!("{file} needs more than the oldest browsers have"))?;
    Ok((wasm, messages.collect::<Result<_, _>>()?))
}

fn check(wasm: &[u8]) -> anyhow::Result<()> {
    Validator::new_with_features(FEATURES).validate_all(wasm)?;
    Ok(())
}

/// A module that holds nothing.
pub(super) const EMPTY: &[u8] = b"\0asm\x01\0\0\0";

/// Packs `module` for `crates/unpack`, with each of `files` as a custom section.
pub(super) fn pack(module: &[u8], files: &Contents) -> anyhow::Result<Vec<u8>> {
    // LEB128, which may be padded.
    let length = |bytes: &[u8]| {
        [0, 7, 14, 21].map(|shift| (bytes.len() >> shift) as u8 & 0x7f | u8::from(shift < 21) << 7)
    };
    let mut module = module.to_vec();
    for (name, bytes) in files {
        let section = [&length(name.as_bytes()), name.as_bytes(), bytes].concat();
        module.extend([&[0][..], &length(&section), &section].concat());
    }
    let plain =
        lianlian_unpack::split(&module).context("the unpacker cannot restore the module")?;
    compress(&plain)
}

fn compress(plain: &[u8]) -> anyhow::Result<Vec<u8>> {
    // The streams have no alignment, and a byte says little about the next. These pack them best.
    let options = LzmaOptions {
        dict_size: (plain.len() as u32).max(lzma_rust2::DICT_SIZE_MIN),
        lc: lzma::LITERAL_CONTEXT,
        pb: 0,
        nice_len: 273,
        ..LzmaOptions::with_preset(9)
    };
    let mut packer = LzmaWriter::new_use_header(Vec::new(), &options, Some(plain.len() as u64))?;
    packer.write_all(plain)?;
    Ok(packer.finish()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decompress(packed: &[u8]) -> Option<Vec<u8>> {
        let mut bytes = packed.iter().copied();
        let mut decoder = lzma::Decoder::new(|| bytes.next())?;
        let mut plain = vec![0; decoder.length()];
        while !decoder.step(&mut plain, 1000)? {}
        Some(plain)
    }

    #[test]
    fn our_decoder_reads_what_the_encoder_writes() {
        let sound = &lianlian_assets::sounds::LINK[..20_000];
        let texts = [lianlian_assets::ENGLISH, lianlian_assets::CHINESE].concat();
        for plain in [&[][..], b"a", &[7; 5000], sound, texts.as_bytes()] {
            assert_eq!(decompress(&compress(plain).unwrap()).as_deref(), Some(plain));
        }
    }

    #[test]
    fn a_pack_that_is_cut_short_is_refused_and_no_damage_panics() {
        let plain = &lianlian_assets::ENGLISH.as_bytes()[..2000];
        let packed = compress(plain).unwrap();
        for place in 0..packed.len() {
            assert_eq!(decompress(&packed[..place]), None);
        }
        // The header's 13 bytes say how much memory to take.
        for place in 13..packed.len() - 5 {
            let mut damaged = packed.clone();
            damaged[place] ^= 0x55;
            assert_ne!(decompress(&damaged).as_deref(), Some(plain));
        }
    }

    #[test]
    fn simd_is_refused() {
        // A module with one type of function, whose parameter is an i32 or a v128.
        let taking = |parameter| [0, b'a', b's', b'm', 1, 0, 0, 0, 1, 5, 1, 0x60, 1, parameter, 0];
        assert!(check(&taking(0x7f)).is_ok());
        assert!(check(&taking(0x7b)).unwrap_err().to_string().contains("SIMD"));
    }
}

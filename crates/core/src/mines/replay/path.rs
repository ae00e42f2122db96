//! A pointer's path in few bytes, about three an event.
//!
//! An event is three LEB128 varints, each a difference from the event before: the time, shifted
//! left to make room for three bits of kind, then x and y in zigzag form.

use super::{MAX_BYTES, Mouse, MouseEvent, Point};

const ORIGIN: MouseEvent = MouseEvent::new(0, Mouse::Move, Point::new(0, 0));

/// The bytes of a path. Nothing is lost, except that a time which runs backwards stands still.
///
/// ```
/// use lianlian_core::mines::replay::{Mouse, MouseEvent, Point, decode_path, encode_path};
///
/// let path = [MouseEvent::new(8, Mouse::Move, Point::new(40, -3))];
/// assert_eq!(encode_path(&path), [64, 80, 5]);
/// assert_eq!(decode_path(&[64, 80, 5]).unwrap(), path);
/// ```
pub fn encode_path(events: &[MouseEvent]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(3 * events.len());
    let mut last = ORIGIN;
    for event in events {
        let millis = event.millis.max(last.millis);
        put_varint(
            &mut bytes,
            u64::from(millis - last.millis) << 3 | u64::from(event.mouse.code()),
        );
        for (to, from) in [(event.point.x, last.point.x), (event.point.y, last.point.y)] {
            let change = to.wrapping_sub(from);
            put_varint(&mut bytes, ((change << 1) ^ (change >> 31)).cast_unsigned().into());
        }
        last = MouseEvent { millis, ..*event };
    }
    bytes
}

/// The path in these bytes, or `None` if they are damaged or more than [`MAX_BYTES`].
pub fn decode_path(mut bytes: &[u8]) -> Option<Vec<MouseEvent>> {
    if bytes.len() > MAX_BYTES {
        return None;
    }
    let mut events = Vec::new();
    let mut last = ORIGIN;
    while !bytes.is_empty() {
        let head = take_varint(&mut bytes)?;
        let millis = last.millis.checked_add(u32::try_from(head >> 3).ok()?)?;
        let mut moved = |from: i32| {
            let zigzag = u32::try_from(take_varint(&mut bytes)?).ok()?;
            Some(from.wrapping_add((zigzag >> 1).cast_signed() ^ -(zigzag & 1).cast_signed()))
        };
        let point = Point::new(moved(last.point.x)?, moved(last.point.y)?);
        last = MouseEvent::new(millis, Mouse::BY_CODE[(head & 7) as usize], point);
        events.push(last);
    }
    Some(events)
}

fn put_varint(bytes: &mut Vec<u8>, mut value: u64) {
    while value >= 0x80 {
        bytes.push(value as u8 | 0x80);
        value >>= 7;
    }
    bytes.push(value as u8);
}

/// Five bytes hold the 35 bits of the largest value.
fn take_varint(bytes: &mut &[u8]) -> Option<u64> {
    let length = 1 + bytes.iter().take(5).position(|&byte| byte < 0x80)?;
    let digits = bytes.split_off(..length)?;
    Some(digits.iter().rfold(0, |value, &byte| value << 7 | u64::from(byte & 0x7f)))
}

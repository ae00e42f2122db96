//! Puts a module's functions in an order that packs well. The linker's order scatters the many
//! near copies that generics make, and a repeat costs the more bits the further back it lies.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use anyhow::{Context, bail};
use lianlian_unpack::push_number;
use wasmparser::{ElementItems, ExternalKind, FunctionBody, Operator, Parser, Payload, TypeRef};

/// Functions are alike as far as they share runs of so many opcodes.
const RUN: usize = 6;

/// A run that more functions have says little, and would make the search slow.
const COMMON: usize = 120;

/// The same program, with each function followed by the one that is most like it.
///
/// The module must have been checked: newer instructions have more ways to name a function.
pub(super) fn like_beside_like(wasm: &[u8]) -> anyhow::Result<Vec<u8>> {
    let module = Module::read(wasm)?;
    let order = chain(&Vec::from_iter(module.functions.iter().map(|it| runs(&it.opcodes))));
    let mut numbers = Vec::from_iter(0..module.imported + order.len() as u32);
    for (number, &function) in (module.imported..).zip(&order) {
        numbers[module.imported as usize + function] = number;
    }
    let renumbered = |range: &Range<usize>| module.renumbered(range.clone(), &numbers);

    let mut reordered = wasm[..8].to_vec();
    for (id, range) in &module.sections {
        let mut section = Vec::new();
        if [FUNCTION_TYPES, CODE].contains(id) {
            push_number(&mut section, order.len() as u32);
        }
        let functions = order.iter().map(|&function| &module.functions[function]);
        match *id {
            FUNCTION_TYPES => {
                order.iter().for_each(|&it| push_number(&mut section, module.types[it]))
            }
            CODE => functions.for_each(|it| push_with_length(&mut section, &renumbered(&it.body))),
            _ => section = renumbered(range),
        }
        reordered.push(*id);
        push_with_length(&mut reordered, &section);
    }
    Ok(reordered)
}

/// The ids of the sections that have an entry for each function.
const FUNCTION_TYPES: u8 = 3;
const CODE: u8 = 10;

#[derive(Default)]
struct Module<'a> {
    wasm: &'a [u8],
    sections: Vec<(u8, Range<usize>)>,
    /// How many functions are imported. They have the first numbers, and keep them.
    imported: u32,
    types: Vec<u32>,
    functions: Vec<Function>,
    /// Each mention of a function: where its number ends, and that number. In the module's order.
    mentions: Vec<(usize, u32)>,
}

struct Function {
    body: Range<usize>,
    opcodes: Vec<u8>,
}

impl<'a> Module<'a> {
    fn read(wasm: &'a [u8]) -> anyhow::Result<Self> {
        let mut module = Self { wasm, ..Self::default() };
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            module.sections.extend(payload.as_section().map(|(id, range)| (id, places(range))));
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        module.imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::FunctionSection(types) => {
                    module.types = types.into_iter().collect::<Result<_, _>>()?;
                }
                Payload::ExportSection(exports) => {
                    let end = exports.range().end;
                    let exports: Vec<_> =
                        exports.into_iter_with_offsets().collect::<Result<_, _>>()?;
                    let ends = exports.iter().skip(1).map(|(start, _)| *start).chain([end]);
                    for ((_, export), end) in exports.iter().zip(ends) {
                        if export.kind == ExternalKind::Func {
                            module.mentions.push((end as usize, export.index));
                        }
                    }
                }
                Payload::StartSection { func, range } => {
                    module.mentions.push((range.end as usize, func))
                }
                Payload::ElementSection(elements) => {
                    for element in elements {
                        let ElementItems::Functions(functions) = element?.items else {
                            bail!("the table is filled by expressions");
                        };
                        for function in functions.into_iter_with_offsets() {
                            let (start, function) = function?;
                            module.mention_at(start as usize, function)?;
                        }
                    }
                }
                Payload::CodeSectionEntry(body) => module.read_function(&body)?,
                _ => {}
            }
        }
        Ok(module)
    }

    fn read_function(&mut self, body: &FunctionBody) -> anyhow::Result<()> {
        let mut opcodes = Vec::new();
        for operator in body.get_operators_reader()?.into_iter_with_offsets() {
            let (operator, start) = operator?;
            opcodes.push(self.wasm[start as usize]);
            if let Operator::Call { function_index } = operator {
                self.mention_at(start as usize + 1, function_index)?;
            }
        }
        self.functions.push(Function { body: places(body.range()), opcodes });
        Ok(())
    }

    fn mention_at(&mut self, start: usize, function: u32) -> anyhow::Result<()> {
        let last = self.wasm[start..].iter().position(|&byte| byte < 0x80);
        self.mentions.push((start + last.context("a number has no end")? + 1, function));
        Ok(())
    }

    /// A part of the module, with the new `numbers` for the functions that it mentions.
    fn renumbered(&self, range: Range<usize>, numbers: &[u32]) -> Vec<u8> {
        let [first, last] =
            [range.start, range.end].map(|at| self.mentions.partition_point(|it| it.0 <= at));
        let (mut bytes, mut copied) = (Vec::new(), range.start);
        for &(end, function) in &self.mentions[first..last] {
            // What stands before a mention never has its high bit set, as a number's first bytes do.
            let more = self.wasm[copied..end - 1].iter().rev().take_while(|&&byte| byte >= 0x80);
            bytes.extend(&self.wasm[copied..end - 1 - more.count()]);
            push_number(&mut bytes, numbers[function as usize]);
            copied = end;
        }
        bytes.extend(&self.wasm[copied..range.end]);
        bytes
    }
}

fn places(range: Range<u64>) -> Range<usize> {
    range.start as usize..range.end as usize
}

fn push_with_length(bytes: &mut Vec<u8>, more: &[u8]) {
    push_number(bytes, more.len() as u32);
    bytes.extend(more);
}

fn runs(opcodes: &[u8]) -> BTreeSet<&[u8]> {
    opcodes.windows(RUN.min(opcodes.len())).collect()
}

/// From the first function, goes on to the likest that is left, or else to the first that is.
fn chain(runs: &[BTreeSet<&[u8]>]) -> Vec<usize> {
    let mut holders = HashMap::<_, Vec<_>>::new();
    for (function, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| holders.entry(run).or_default().push(function));
    }
    let (mut left, mut order) = (BTreeSet::from_iter(0..runs.len()), Vec::new());
    let (mut next, mut shared) = (left.first().copied(), vec![0_usize; runs.len()]);
    while let Some(function) = next {
        left.remove(&function);
        order.push(function);
        let mut others = Vec::new();
        let holders = runs[function].iter().map(|run| &holders[run]);
        for &other in holders.filter(|holders| holders.len() < COMMON).flatten() {
            others.extend((shared[other] == 0).then_some(other));
            shared[other] += 1;
        }
        let likeness =
            |other: usize| (shared[other] << 16) / (runs[function].len() + runs[other].len());
        let likest = others.iter().filter(|it| left.contains(it)).max_by_key(|&&it| likeness(it));
        next = likest.or(left.first()).copied();
        others.into_iter().for_each(|other| shared[other] = 0);
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One imported function, and three with these `types` and `bodies`. One is exported, and one
    /// is in the table.
    fn module(types: [u8; 3], bodies: [&[u8]; 3], exported: u8, in_table: u8) -> Vec<u8> {
        let mut code = vec![3];
        for body in bodies {
            push_with_length(&mut code, &[&[0], body, &[0x0b]].concat());
        }
        let sections: [(u8, &[u8]); 7] = [
            (1, &[2, 0x60, 0, 0, 0x60, 1, 0x7f, 0]),
            (2, &[1, 1, b'm', 1, b'f', 0, 0]),
            (FUNCTION_TYPES, &[3, types[0], types[1], types[2]]),
            (4, &[1, 0x70, 0, 1]),
            (7, &[1, 1, b'e', 0, exported]),
            (9, &[1, 0, 0x41, 0, 0x0b, 1, in_table]),
            (CODE, &code),
        ];
        let mut wasm = b"\0asm\x01\0\0\0".to_vec();
        for (id, section) in sections {
            wasm.push(id);
            push_with_length(&mut wasm, section);
        }
        wasmparser::validate(&wasm).unwrap();
        wasm
    }

    #[test]
    fn like_functions_meet_and_every_mention_follows() {
        let calling = |function| [1, 1, 1, 1, 1, 1, 0x10, function];
        let unlike = [0x20, 0, 0x1a, 0x10, 0];
        let before = module([0, 1, 0], [&calling(3), &unlike, &calling(1)], 2, 3);
        let after = module([0, 0, 1], [&calling(2), &calling(1), &unlike], 3, 2);
        assert_eq!(like_beside_like(&before).unwrap(), after);
    }
}

//! Saves, links, replays, reports, house rules, the lab and the shelf. No test depends on how a seeded game goes.

mod backups;
mod challenges;
mod daily;
mod escaping;
mod house_rules;
mod lab;
mod links;
mod names;
mod pieces;
#[allow(dead_code, unused_imports, reason = "the samples need only the free table's part")]
#[path = "../play/player.rs"]
mod player;
mod real_table;
mod replay;
mod reports;
mod rules_editor;
mod samples;
mod saves;
mod scenarios;
mod shelf;
mod support;
#[allow(dead_code, unused_imports, reason = "the samples use few of the tools")]
#[path = "../free_table/tools.rs"]
mod tools;

# shellcheck shell=bash
# The commands of ./dev that take too long for every test run.

: "${root:?set by ./dev}"

core_benches="bots terrain campaign core-start-up core-drag core-crowded"
browser_benches="download bytes start-up drag crowded memory firefight-bot veteran"
fuzz_targets="link save backup rule-set map typed orders"
cargo_fuzz_version=0.13.2

# is_among WORD WORDS
is_among() { [[ " $2 " == *" $1 "* ]]; }

build_bench_sites() {
    export SANDTABLE_SITE=$root/target/site/bench EMPTY_PAGE=$root/target/site/empty-page
    build_site "$SANDTABLE_SITE" --release=true
    build_site "$EMPTY_PAGE" --release=true --config benches/empty-page
}

run_bench() {
    local all="$core_benches visible-area $browser_benches" bench
    local chosen=${*:-$all} needs_node=false needs_sites=false
    for bench in $chosen; do
        is_among "$bench" "$all" || misuse "there is no benchmark '$bench'; there are: $all"
        if ! is_among "$bench" "$core_benches"; then needs_node=true; fi
        if is_among "$bench" "$browser_benches"; then needs_sites=true; fi
    done
    need_rust
    if $needs_node; then
        need_node
        need_npm_packages
    fi
    # All building comes first, so that nothing is timed on a busy machine.
    if $needs_sites; then
        need_wasm_tools
        need_chromium
        build_bench_sites >&2
    fi
    step cargo bench --bench core --no-run
    for bench in $chosen; do
        if is_among "$bench" "$core_benches"; then
            cargo bench --quiet --bench core -- "$bench"
        else
            node "benches/$bench.js"
        fi
    done
}

run_soak() {
    [[ $# -le 1 && ${1:-1} =~ ^[1-9][0-9]*$ ]] || misuse "soak takes a number of games, or nothing"
    need_rust
    local tests=(--test conformance)
    if [[ ${GAME-} == free-table ]]; then
        tests=(--test free_table)
    elif [[ -z ${GAME-}${TRIAL-} ]]; then
        tests+=(--test free_table)
    fi
    GAMES=${1:-10000} step cargo test --profile soak --no-fail-fast "${tests[@]}" soak -- --ignored --nocapture
}

# seed_corpus TARGET FOLDER
seed_corpus() {
    local pattern sample
    mkdir -p "$2"
    case $1 in
        typed | orders) return ;;
        link) pattern='#/' ;;
        save) pattern='"now":' ;;
        backup) pattern='"backup":' ;;
        rule-set) pattern='"rule_set":' ;;
        map) pattern='"line_of_sight":' ;;
    esac
    grep -rlF --exclude='*.expected' --exclude='*.rs' "$pattern" tests/samples tests/pictures | while IFS= read -r sample; do
        cp "$sample" "$2/${sample//\//-}"
    done
}

run_fuzz() {
    local seconds=${1:-300} target
    [[ $seconds =~ ^[1-9][0-9]*$ ]] || misuse "fuzz takes a number of seconds, and then any of: $fuzz_targets"
    shift || true
    local chosen=${*:-$fuzz_targets}
    for target in $chosen; do
        is_among "$target" "$fuzz_targets" || misuse "there is no fuzz target '$target'; there are: $fuzz_targets"
    done
    need_rust
    have c++ || die "libFuzzer needs a C++ compiler: install build-essential or g++"
    have cargo-fuzz || cargo_install cargo-fuzz "$cargo_fuzz_version" --locked
    for target in $chosen; do
        seed_corpus "$target" "target/fuzz/corpus/$target"
        # There is no unsafe code for a sanitizer to watch, and without one stable Rust will do.
        CARGO_PROFILE_RELEASE_LTO=false CARGO_PROFILE_RELEASE_OPT_LEVEL=2 \
            step cargo fuzz run --fuzz-dir fuzz/.package --features libfuzzer --sanitizer none \
            --no-trace-compares --target-dir target/fuzz "$target" "target/fuzz/corpus/$target" -- \
            -max_total_time="$seconds" -timeout=20 -max_len=400000 -print_final_stats=1
    done
}

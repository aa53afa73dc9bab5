<?php

/** @generate-class-entries */

namespace {
    /**
     * Builtins get no frame: their cost and their callbacks go to the caller.
     *
     * @var int
     * @cvalue XPROF_FLAG_NO_BUILTINS
     */
    const XPROF_FLAGS_NO_BUILTINS = 1;

    /**
     * Adds `cpu`: user plus system time.
     *
     * @var int
     * @cvalue XPROF_FLAG_CPU
     */
    const XPROF_FLAGS_CPU = 2;

    /**
     * Adds `mu` and `pmu`: the change in the Zend heap's usage, and the growth of its peak.
     *
     * @var int
     * @cvalue XPROF_FLAG_MEMORY
     */
    const XPROF_FLAGS_MEMORY = 4;

    /**
     * Keeps the whole call tree.
     *
     * @var int
     * @cvalue XPROF_FLAG_STACKS
     */
    const XPROF_FLAGS_STACKS = 8;

    /**
     * Adds `alloc` and `alloc_ct`: bytes and blocks allocated.
     *
     * @var int
     * @cvalue XPROF_FLAG_ALLOC
     */
    const XPROF_FLAGS_ALLOC = 16;

    /**
     * Adds `live`, `live_ct` and `at_peak`: what is held at the end and at the peak. Implies ALLOC and STACKS.
     *
     * @var int
     * @cvalue XPROF_FLAG_HEAP
     */
    const XPROF_FLAGS_HEAP = 32;

    /**
     * Makes each cycle collection a `{gc}` frame, and takes a census of objects.
     *
     * @var int
     * @cvalue XPROF_FLAG_GC
     */
    const XPROF_FLAGS_GC = 64;

    /**
     * Makes each query an `sql::` frame, and each HTTP request an `http::` frame.
     *
     * @var int
     * @cvalue XPROF_FLAG_IO
     */
    const XPROF_FLAGS_IO = 128;

    /**
     * Takes stacks by a timer instead of tracing. Implies STACKS; excludes MEMORY, ALLOC, HEAP and IO.
     *
     * @var int
     * @cvalue XPROF_FLAG_SAMPLE
     */
    const XPROF_FLAGS_SAMPLE = 256;

    /**
     * Takes xprof's own work out of `wt` and `cpu`, which are otherwise elapsed time.
     *
     * @var int
     * @cvalue XPROF_FLAG_NO_OVERHEAD
     */
    const XPROF_FLAGS_NO_OVERHEAD = 512;

    /**
     * Keeps when things ran.
     *
     * @var int
     * @cvalue XPROF_FLAG_TIMELINE
     */
    const XPROF_FLAGS_TIMELINE = 1024;

    /**
     * Makes each template a `view::` frame, each hook a `hook::` frame and each event an `event::` frame, and sets the
     * label `route`.
     *
     * @var int
     * @cvalue XPROF_FLAG_FRAMEWORK
     */
    const XPROF_FLAGS_FRAMEWORK = 2048;

    /**
     * At the end, finds which variables keep the memory alive.
     *
     * @var int
     * @cvalue XPROF_FLAG_HOLDERS
     */
    const XPROF_FLAGS_HOLDERS = 4096;

    /**
     * Starts a profile. Returns false, and changes nothing, if the program has one running already. An automatic
     * profile is saved, marked as cut short, and gives way.
     *
     * The flags are XPROF_FLAGS_* constants. The options are `ignored_functions`, a list of names in which a trailing
     * `*` matches a prefix, `labels`, from string to string, and `interval_us`, the time between samples.
     *
     * Ignored names match in any case, and their cost and their callees go to their caller.
     *
     * @throws ValueError|TypeError for an unknown flag or option, or a value of the wrong type
     * @throws Xprof\Exception if this process cannot trace calls
     */
    function xprof_enable(int $flags = 0, array $options = []): bool {}

    /** Stops the profile, and returns its figures by `caller==>callee`. Null if none was running, or it is automatic. */
    function xprof_disable(): ?array {}

    /** Stops the profile, and returns all of it. Null if none was running, or it is automatic. */
    function xprof_stop(): ?Xprof\Profile {}

    /** Whether any profile is being recorded. */
    function xprof_enabled(): bool {}

    /** The profile so far, while recording goes on. Null if none is running. */
    function xprof_snapshot(): ?Xprof\Profile {}

    /** Sets a label of the running profile, such as its route or job. Does nothing if none is running. */
    function xprof_label(string $key, string $value): void {}

    /**
     * Begins a request, such as a job, and starts its automatic profile by the settings.
     * A route also drops what `xprof.auto_start` has recorded of a command so far, which is the worker's start-up.
     * False if a profile is running, or `xprof.request_rate` skips it.
     */
    function xprof_auto_start(?string $route = null): bool {}

    /**
     * Ends the request and saves its profile by the settings. Returns the path, or null if nothing was saved.
     * The status is by default what `http_response_code()` has set during the request. It has failed if `$failed` says
     * so, if the status is 5xx, or if an exception is on its way, as in a `finally` block.
     */
    function xprof_auto_save(?int $status = null, bool $failed = false): ?string {}

    /** Stops the automatic profile without saving it, as for a health check. False if none was running. */
    function xprof_auto_discard(): bool {}

    /**
     * How the extension records in this process, and what it can record and write.
     *
     * Each reason is a clause that can follow "because". `pinned` is whether a profile pins its thread to a CPU.
     * `flags` has the XPROF_FLAGS_* constants by their names in `xprof.flags`. `metrics` has every metric, as
     * Profile::metrics() describes it for a traced profile. `formats` has those that Profile::export() takes.
     *
     * @phpstan-return array{
     *     version: string, hook: string, hook_reason: string, clock: string, clock_reason: string, pinned: bool,
     *     flags: array<string, int>,
     *     metrics: array<string, array{
     *         unit: 'count'|'microseconds'|'bytes', title: string, inclusive: bool, exact: bool, signed: bool,
     *         flag: ?string, label: string, description: string, help: string
     *     }>,
     *     formats: array<string, array{suffix: string, options: list<string>}>
     * }
     */
    function xprof_info(): array {}

    /**
     * What is wrong with a value for `xprof.flags`, or null if nothing is. It starts no profile.
     *
     * The answer can follow the name of a setting or an option, as in "cannot have memory with sample".
     */
    function xprof_check_flags(string $list): ?string {}
}

namespace Xprof {
    /** What xprof throws when it cannot do what was asked. The message names the cause. */
    class Exception extends \RuntimeException
    {
    }

    /**
     * A finished profile. It never changes.
     *
     * The metrics are `ct`, `wt`, `cpu`, `mu`, `pmu`, `alloc`, `alloc_ct`, `live`, `live_ct` and `at_peak`; a row has
     * those that `meta()['metrics']` lists. Times are microseconds, sizes are bytes, and only `mu` can be negative.
     * Figures include callees, but for `ct` in a traced profile. They are sums over all `meta()['runs']`.
     * Names, paths and labels are bytes, and need not be UTF-8. As an array key, one that is a number becomes an int.
     *
     * @strict-properties
     * @not-serializable
     */
    final class Profile
    {
        private function __construct() {}

        /**
         * Reads a native file, an xhprof run, XHGui's documents, Xdebug's profile or collapsed stacks, gzipped or not.
         *
         * With `$edgesOnly` it is several times as quick: of a native file it neither reads nor checks more than the
         * facts, the functions and the edges.
         *
         * @throws Exception naming the file and the cause
         */
        public static function load(string $path, bool $edgesOnly = false): Profile {}

        /**
         * What meta() would give for the file. Of a native file it reads only the start, and does not check the rest.
         * Without `$withObjects`, `objects` is empty: reading them can take most of the time.
         *
         * @phpstan-return array{
         *     subject: ?string, started_at: ?float, host: ?string, pid: ?int, php_version: ?string,
         *     xprof_version: ?string, flags: int, metrics: list<string>, sampled: bool,
         *     stacks: 'exact'|'shortened'|'estimated', hook: ?string, clock: ?string, root: ?string,
         *     labels: array<string>,
         *     runs: int, notes: list<string>,
         *     gc: ?array{
         *         runs: int, wt: int, max_wt: int, roots: int, collected: int,
         *         weak_references: int, weak_map_entries: int
         *     },
         *     objects: array<int>, duration: int, overhead: int, status: ?int,
         *     ending: 'normal'|'exception'|'fatal'|'memory'|'timeout'|'signal'|'exec'|'aborted'|'running'|null,
         *     weight: int, min_duration_ms: int, keep_rate: int, note_codes: list<string>,
         *     type: 'web'|'job'|'test'|'script'|null, failed: bool,
         *     with_children?: true, peak_hidden?: true, blocked?: true, profiles?: int, mixed_weights?: true,
         *     cold?: true, fragmented?: int, pinned_by?: ?string, peak?: int, left?: int, xdebug?: true,
         *     opcache?: 'on'|'off'|'full'|'too_small'|'too_many_files',
         *     open_stack?: array{
         *         signal: ?int, waiting: bool, omitted: int,
         *         frames: non-empty-list<array{name: string, file: ?string, line: ?int}>
         *     }
         * }
         * @throws Exception naming the file and the cause
         */
        public static function header(string $path, bool $withObjects = true): array {}

        /**
         * A path or a command with `?` for each token, hash, email address and (unless they are kept) number.
         *
         * @internal for the command
         */
        public static function withoutIds(string $text, bool $keepsNumbers = false): string {}

        /**
         * The route of a request that has no label for it.
         *
         * @internal for the command
         */
        public static function routeOf(string $subject): string {}

        /**
         * Adds up the counters in these folders, each one user's inside `.counters`. Times are in microseconds.
         *
         * There is a sum for each group, step of time and outcome. `buckets` has the number of requests by the
         * longest duration that they may have. `too_coarse` says that some counter lies only partly in the time.
         *
         * @internal for the command
         * @phpstan-param list<string> $folders
         * @phpstan-param callable(string, string, string, string, bool): ?string $groupOf given a route, release,
         *     host, type and failure, it names their group, or leaves them out by null
         * @phpstan-param int $step the seconds between the `start`s of sums, in whole hours; 0 for none
         * @phpstan-param bool $withExpired for totals that only grow; there are then no releases, hosts or times
         * @phpstan-return array{
         *     sums: list<array{
         *         group: string, start: int, failed: bool, first: int, last: int, max: int, total: int, cpu: int,
         *         peak: int, recorded: int, queries: int, query_time: int, grown: int, shrunk: int,
         *         buckets: array<int, int>,
         *     }>,
         *     too_coarse: bool, damaged_bytes: int, newer_records: int,
         * }
         */
        public static function counters(
            array $folders,
            callable $groupOf,
            int $step = 0,
            int $from = 0,
            int $until = PHP_INT_MAX,
            bool $withExpired = false,
        ): array {}

        /**
         * Makes a profile from what xprof_disable(), xhprof or Tideways returned.
         *
         * Every edge needs `ct` and `wt`; other metrics are kept if all edges have them. Tideways' `mem.aa` and
         * `mem.na` are `alloc` and `alloc_ct`. A key without `==>` is a call from `main()`. A missing `main()` is the
         * key `value`, or else the sum of its callees. A negative `pmu` or `cpu` is 0. A note tells of what was left
         * out or changed. A negative `ct` or `wt`, an edge from a name to itself and a caller that nothing calls are
         * refused.
         *
         * @phpstan-param array<mixed> $edges
         * @throws Exception if they are not such edges
         */
        public static function fromEdges(array $edges): Profile {}

        /**
         * Sums profiles, one at a time, and keeps the metrics that all of them have.
         *
         * With a generator, memory depends on the distinct stacks and not on the number of profiles. Functions are
         * matched by name. Every figure is summed, but for the collector's longest pause. The tree is
         * kept if all have one, labels where all agree, and the first 100 distinct notes. The timeline, the order of
         * samples and the open stack are dropped.
         *
         * With `$weighted`, each counts `weight` / `runs` times, rounded. The sum's `runs` are then requests, and where
         * fewer were recorded, `profiles` is their number. Such a sum can be merged again in either way.
         *
         * @phpstan-param iterable<Profile> $profiles
         * @throws Exception if there are none, or some are sampled and some traced
         */
        public static function merge(iterable $profiles, bool $weighted = false): Profile {}

        /**
         * Changes the `weight` of meta(), to at least 1.
         *
         * @internal for the command
         */
        public function setWeight(int $weight): void {}

        /**
         * Makes the sum of a script's processes count as one run, which ended as the script did.
         *
         * @internal for the command
         */
        public function makeOneRun(?Profile $script, bool $withChildren): void {}

        /** A copy, as merge() makes of a single profile, with one more of the `notes` and `note_codes` of meta(). */
        public function withNote(string $code, string $sentence): Profile {}

        /**
         * A copy, without samples or a timeline, in which functions have other names. Those that then share one are
         * added up, so they must never be on one stack.
         *
         * @internal for the command
         * @phpstan-param array<string> $names the new name, by the old one
         */
        public function withNames(array $names): Profile {}

        /**
         * A copy in which all but these functions and `main()` cost nothing: their cost is their nearest such caller's.
         *
         * It has the same meta() and functions, and the calls of nodes(), which are estimates without exact stacks. It
         * has no samples, timeline or other tables.
         *
         * @phpstan-param list<string|int> $names
         */
        public function withOnly(array $names): Profile {}

        /**
         * The figures of functions() for groups of functions, such as packages, by the group's name.
         *
         * A moment counts once in a group's total, however many of its functions were on the stack. Without exact
         * stacks that total is an estimate. A function that `$groups` lacks is in no group.
         *
         * @phpstan-param array<string|int> $groups each function's group, by the function's name
         * @phpstan-return array<array<string, int|float>>
         */
        public function groups(array $groups, bool $precise = false): array {}

        /**
         * The metrics by `caller==>callee`, with `main()` last, as xprof_disable() returns them.
         *
         * @phpstan-return array<string, array<string, int>>
         */
        public function edges(): array {}

        /**
         * The figures of each function by its name, with `main()` first. Recursion is folded, not counted twice.
         *
         * `file` and `line` are null where unknown. Each metric has a `self_` form that leaves out callees, but `ct`
         * has one only in a sampled profile.
         *
         * Times are rounded down to whole microseconds, so a sum of many falls short. With `$precise`, here and in the
         * other methods that take it, a time keeps its fraction, as a float.
         *
         * `kind` is `function` for PHP code, `builtin`, `main`, `file` for the top level of a file, `load` for
         * compiling one, `eval`, `gc`, `sql`, `http`, `redis`, `view`, `hook`, `event`, or `limit` for `{max_depth}`
         * and `{max_memory}`. More may come. In other profilers' data a builtin is a `function` too.
         *
         * `package` is told from the paths: `application`, `php`, a Composer package's name, `wordpress`,
         * `plugin:akismet` and so on; null for PHP code whose file is unknown. `own` is whether it is the user's own
         * code: the application, its plugins and themes, and templates.
         *
         * @phpstan-return array<array{
         *     file: ?string, line: ?int, ct: int, self_ct?: int, wt: int|float, self_wt: int|float, cpu?: int|float,
         *     self_cpu?: int|float, mu?: int, self_mu?: int, pmu?: int, self_pmu?: int, alloc?: int, self_alloc?: int,
         *     alloc_ct?: int, self_alloc_ct?: int, live?: int, self_live?: int, live_ct?: int, self_live_ct?: int,
         *     at_peak?: int, self_at_peak?: int, kind: string, package: ?string, own: bool
         * }>
         */
        public function functions(bool $precise = false): array {}

        /**
         * One figure of functions(), such as `self_wt`, by name, many times as fast. Empty if it was not recorded.
         *
         * @phpstan-return array<int>
         * @throws \ValueError for a key of no metric
         */
        public function column(string $key): array {}

        /**
         * The wall time, the part of it that went into loading files, and the statements that ran `$least` times or
         * more. `origin` is a hash of the backtraces that each ran one so often, or 0 if none did.
         *
         * @internal for the command, which asks it of every file in a folder
         * @phpstan-return array{wt: int, loading: int, repeats: list<array{name: string, wt: int, origin: int}>}
         */
        public function digest(int $least): array {}

        /**
         * A row for each function and each of its callees, with recursion folded. Both are keys of functions().
         *
         * The figures are those of all the calls from the one to the other, with no moment counted twice; the call
         * graph has the same. Where recursion may have put some of these calls inside others, `lower_bound` is true,
         * and `recursive_ct` is the number whose time is left out. A traced profile's `ct` still counts them all.
         *
         * @phpstan-return Rows<array{
         *     caller: string, callee: string, ct: int, wt: int|float, cpu?: int|float, mu?: int, pmu?: int,
         *     alloc?: int, alloc_ct?: int, live?: int, live_ct?: int, at_peak?: int, recursive_ct: int,
         *     lower_bound: bool
         * }>
         */
        public function calls(bool $precise = false): iterable {}

        /**
         * The call tree, parents first, by id. Ids count up from 0, which is `main()`.
         *
         * `name` is a key of functions(), so it has no `@N`. Without a recorded tree, the stacks are estimated from
         * the edges; `meta()['stacks']` tells which.
         *
         * @phpstan-return Rows<array{
         *     id: int, parent: ?int, name: string, ct: int, wt: int|float, cpu?: int|float, mu?: int, pmu?: int,
         *     alloc?: int, alloc_ct?: int, live?: int, live_ct?: int, at_peak?: int
         * }>
         */
        public function nodes(bool $precise = false): iterable {}

        /**
         * The samples in time order; none for a traced or a merged profile, and only the first of a very long run.
         *
         * Each was taken `at_us` after the start, in the node with the id `node`, and stands for the `wt` before it.
         *
         * @phpstan-return Rows<array{at_us: int|float, node: int, wt: int|float}>
         */
        public function samples(bool $precise = false): iterable {}

        /**
         * The lines at which samples found each function; none for a traced profile.
         *
         * `wt`, `ct` and `cpu` are the function's self cost at that line, and those with `total_` include what the line
         * called. In a recursion only the innermost frame counts, so a function's lines add up to its own figures.
         * `first_line` and `last_line` are those of the function, or of the file, that holds the line.
         *
         * @phpstan-return Rows<array{
         *     name: string, file: string, line: int, wt: int|float, total_wt: int|float, ct: int, total_ct: int,
         *     cpu?: int|float, total_cpu?: int|float, first_line: int, last_line: int
         * }>
         */
        public function lines(bool $precise = false): iterable {}

        /**
         * When things ran, by start and then by depth; none without XPROF_FLAGS_TIMELINE, or for merged runs.
         *
         * A span begins `at_us` after the start and lasts `wt`. It is one call, or `calls` short ones joined, and lies
         * inside a span of each smaller `depth` of its lane. Lane 0 is the main program, and each fiber has another.
         * The requests in curl_multi follow in lanes of their own, with `calls` 0.
         * `name` and `kind` are as in functions(), or `{suspended}` and `suspended` while a fiber waits. In a sampled
         * profile a span is a frame that successive samples share, and `calls` is 1, though it may have been more.
         *
         * @phpstan-return Rows<array{
         *     name: string, at_us: int, wt: int, depth: int, lane: int, calls: int, kind: string
         * }>
         */
        public function spans(): iterable {}

        /**
         * With XPROF_FLAGS_IO, each distinct PHP stack that a statement or request was run from, innermost frame
         * first. `wt` includes preparing and fetching. `batched_ct` of the `ct` executions were part of a batch.
         * `elapsed` is `wt`, but for requests in curl_multi: it is then the sum of their own durations.
         * `compared_ct` had their values compared, which xprof 0.1 did not do. Of those, `per_row_ct` are an N+1 past
         * its first execution, and `duplicate_ct` asked again for a known answer; one execution can be both.
         * `own` is as in functions(), and `compiled` is whether the file was compiled from a template.
         *
         * @phpstan-return Rows<array{
         *     name: string, ct: int, batched_ct: int, compared_ct: int, per_row_ct: int, duplicate_ct: int,
         *     wt: int|float, elapsed: int|float,
         *     frames: list<array{function: string, file: string, line: int, own: bool, compiled: bool}>
         * }>
         */
        public function backtraces(bool $precise = false): iterable {}

        /**
         * What goes with spans(); null if there are none.
         *
         * `lanes` is their number. Every call that took `complete_from` microseconds or more has a span. With
         * XPROF_FLAGS_MEMORY, each point of `memory` has the most bytes in use from then until the next point.
         *
         * @phpstan-return ?array{lanes: int, complete_from: int, memory: list<array{at_us: int, bytes: int}>}
         */
        public function timeline(): ?array {}

        /**
         * What keeps the memory alive, largest first; none without XPROF_FLAGS_HOLDERS.
         *
         * `bytes` and `objects` are what would be freed without `path`, and the rows add up to memory_get_usage(). With
         * `rest`, longer paths have rows of their own, and are left out of this one. Most of the bytes lie further on
         * by the steps in `mostly`, where there are so many `values` of this `type`. `owner` is the class that has the
         * last property, and `also` another path to what is shared. `id` is the row of holderTree().
         *
         * `kind` is `variable`, `shared`, `cycles`, `unseen` (PHP or an extension), `engine`, `others` or
         * `unattributed`.
         *
         * @phpstan-return list<array{
         *     path: string, bytes: int, objects: int, kind: string, rest: bool, mostly: string, type: ?string,
         *     values: int, owner: ?string, also: ?string, id: int
         * }>
         */
        public function holders(): array {}

        /**
         * All paths as a tree, parents first, by id. `bytes` and `objects` include the children.
         *
         * `path` ends with `step`, at so many `values`, most of them of this `type`. With XPROF_FLAGS_HEAP, `allocator`
         * is the id in nodes() of the stack that allocated most of those.
         *
         * @phpstan-return Rows<array{
         *     id: int, parent: ?int, kind: string, step: string, path: string, bytes: int, objects: int, values: int,
         *     type: ?string, owner: ?string, also: ?string, allocator: ?int
         * }>
         */
        public function holderTree(): iterable {}

        /**
         * The metrics that the profile has, by their keys in its rows.
         *
         * `inclusive` is whether a figure includes callees, and `signed` whether it can be negative. `exact` is false
         * for what comes from samples: a `ct` that does not count calls, or a time that is estimated. `flag` records
         * the metric, and is named as in `xprof.flags`. `title` is for a heading, `label` for a narrow column,
         * `description` for the middle of a sentence and `help` for a tooltip.
         *
         * @phpstan-return array<string, array{
         *     unit: 'count'|'microseconds'|'bytes', title: string, inclusive: bool, exact: bool, signed: bool,
         *     flag: ?string, label: string, description: string, help: string
         * }>
         */
        public function metrics(): array {}

        /**
         * What the profile says about itself. A fact that is unknown, or differs among merged runs, is null.
         *
         * `started_at` is in Unix seconds, and `flags` holds XPROF_FLAGS_*. `objects` is the number of live objects
         * by class, largest first; without XPROF_FLAGS_GC it is empty and `gc` is null.
         *
         * `duration` is the time that elapsed by the clock, and `overhead` what XPROF_FLAGS_NO_OVERHEAD took out of
         * it. `status` is the HTTP status, or a script's exit status. `weight` is the number of requests that the
         * profile stands for. `note_codes` has a word that never changes for each of `notes`, in its order.
         * `min_duration_ms` and `keep_rate` are the settings by which an automatic profile was kept; else 0.
         * `open_stack` is there if the program was killed, timed out, was replaced or was found blocked.
         * `with_children` is there for a sum over a script and the processes that it started, `peak_hidden` if an
         * earlier peak of memory makes `pmu` too low, and `blocked` if `xprof attach` found no calls to record.
         * `cold` is there if compiling for opcache slowed the request, as after a reload.
         * One request of a worker has the heap's `peak` while it ran, and the bytes that it `left` there.
         *
         * `hook` is `proxy`, `observer`, or `timer` if sampled. `gc` has the number of collections, their total and
         * longest pause, the roots examined, the values freed, and the weak references and WeakMap entries alive at the
         * end. `open_stack` has up to 200 frames, innermost first, the number `omitted`, and whether the process was
         * `waiting` in a system call.
         *
         * @phpstan-return array{
         *     subject: ?string, started_at: ?float, host: ?string, pid: ?int, php_version: ?string,
         *     xprof_version: ?string, flags: int, metrics: list<string>, sampled: bool,
         *     stacks: 'exact'|'shortened'|'estimated', hook: ?string, clock: ?string, root: ?string,
         *     labels: array<string>,
         *     runs: int, notes: list<string>,
         *     gc: ?array{
         *         runs: int, wt: int, max_wt: int, roots: int, collected: int,
         *         weak_references: int, weak_map_entries: int
         *     },
         *     objects: array<int>, duration: int, overhead: int, status: ?int,
         *     ending: 'normal'|'exception'|'fatal'|'memory'|'timeout'|'signal'|'exec'|'aborted'|'running'|null,
         *     weight: int, min_duration_ms: int, keep_rate: int, note_codes: list<string>,
         *     type: 'web'|'job'|'test'|'script'|null, failed: bool,
         *     with_children?: true, peak_hidden?: true, blocked?: true, profiles?: int, mixed_weights?: true,
         *     cold?: true, fragmented?: int, pinned_by?: ?string, peak?: int, left?: int, xdebug?: true,
         *     opcache?: 'on'|'off'|'full'|'too_small'|'too_many_files',
         *     open_stack?: array{
         *         signal: ?int, waiting: bool, omitted: int,
         *         frames: non-empty-list<array{name: string, file: ?string, line: ?int}>
         *     }
         * }
         */
        public function meta(): array {}

        /**
         * The profile as `xprof`, `xhprof`, `pprof`, `speedscope`, `chrome`, `folded`, `callgrind` or `dot`.
         *
         * `metric` (by default `wt`) is what `folded` and `dot` show, and what `pprof` and `speedscope` open with.
         * `folded` also takes `unit`, for times: `ns`, `us` (the default) or `ms`.
         * `dot` also takes `nodes`, the most functions to draw (80), and `focus`, the name of a function: then only
         * it and what leads to or from it are drawn. A node's id in the SVG is `f` and the function's position in
         * functions(), from 0; an edge's is `f3-f7`, or `f3-f7-indirect` if it is dotted.
         *
         * @phpstan-param array{metric?: string, unit?: string, nodes?: int, focus?: string} $options
         * @throws \ValueError|\TypeError for an unknown format or option, or a value that does not fit this profile
         * @throws Exception for `chrome`, if the profile has neither a timeline nor samples in time order
         */
        public function export(string $format, array $options = []): string {}

        /**
         * The stacks as gzipped pprof files that add up to the whole, for a store that limits the size of an upload.
         *
         * They hold those of the `$metrics` that the profile has; there are none if those cost nothing. The first is
         * dated `$startedAt`, in Unix time, and each next a millisecond later. `$maxBytes` is before compression, and
         * a single sample may exceed it. The cost of frames below `$maxDepth` goes to their caller at that depth.
         * Every cost is multiplied by `$scale`, as for a profile that stands for several requests.
         *
         * @phpstan-param list<string> $metrics
         * @phpstan-return list<string>
         * @throws \ValueError for an unknown metric, or a limit or a scale below 1
         */
        public function pprofParts(
            array $metrics,
            float $startedAt,
            int $maxSamples,
            int $maxBytes,
            int $maxDepth,
            float $scale = 1.0,
        ): array {}

        /**
         * The first option that export() and save() would refuse, or null. The `reason` can follow the option's name,
         * as in "must be ns, us or ms", so a program can put it in its own terms.
         *
         * @phpstan-param array<mixed> $options
         * @phpstan-return ?array{option: string, reason: string}
         * @throws \ValueError for an unknown format
         */
        public function checkExport(string $format, array $options): ?array {}

        /**
         * Writes the profile to a file that only its owner can read. The file appears whole or not at all.
         *
         * It is not synced to disk. A symbolic link or a device is refused. Like load(), it respects open_basedir, and
         * takes no URL or stream wrapper.
         *
         * @phpstan-param array{metric?: string, unit?: string, nodes?: int, focus?: string} $options as for export()
         * @throws Exception naming the file and the cause
         */
        public function save(string $path, string $format = 'xprof', array $options = []): void {}
    }

    /**
     * A table of a profile whose rows are made as they are read. It can be counted, and read any number of times.
     *
     * @template-covariant Row
     * @implements \IteratorAggregate<int, Row>
     * @strict-properties
     * @not-serializable
     */
    final class Rows implements \IteratorAggregate, \Countable
    {
        private function __construct() {}

        /** @phpstan-return \Iterator<int, Row> */
        public function getIterator(): \Iterator {}

        public function count(): int {}
    }
}

<?xml version="1.0" encoding="UTF-8"?>
<package version="2.0" xmlns="http://pear.php.net/dtd/package-2.0">
 <name>xprof</name>
 <channel>pecl.php.net</channel>
 <summary>An exact, fast function-level profiler</summary>
 <description>Records every call of a PHP program with its wall time, CPU time and memory, cheaply enough to stay installed in production.</description>
 <lead>
  <name>The xprof contributors</name>
  <user>xprof</user>
  <email/>
  <active>yes</active>
 </lead>
 <date>2026-12-25</date>
 <version>
  <release>0.1.0</release>
  <api>0.1.0</api>
 </version>
 <stability>
  <release>beta</release>
  <api>beta</api>
 </stability>
 <license filesource="LICENSE">MIT</license>
 <notes>The first release.</notes>
 <contents>
  <!-- ./dev manifest writes this list and the version. -->
  <dir name="/">
   <file name="LICENSE" role="doc"/>
   <file name="bin/xprof" role="php" baseinstalldir="xprof"/>
   <file name="cli/Analysis/Budget.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Analysis/Collector.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Analysis/Diff.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Analysis/Figures.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Analysis/Measure.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Analysis/Memory.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Analysis/Metric.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Analysis/Names.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Analysis/Neighbours.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Analysis/Statements.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Analysis/Tree.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Analysis/Unit.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Analysis/Waiting.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Application.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Command.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Command/CheckCommand.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Command/ConvertCommand.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Command/DiffCommand.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Command/DoctorCommand.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Command/MergeCommand.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Command/PushCommand.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Command/ReportCommand.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Command/RunCommand.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Command/ServeCommand.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Command/ShowCommand.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Command/SummaryCommand.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Command/TopCommand.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Destination.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Doctor/Observation.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Doctor/Recording.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Doctor/Surroundings.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Doctor/Verdict.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Failure.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Input/Arguments.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Input/Help.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Input/Option.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Input/Spelling.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Input/Usage.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Installation.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Loader.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Process/Child.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Process/Ending.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Process/Extension.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Process/Php.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Process/SignalRelay.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Push/Address.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Push/Buggregator.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Push/Edges.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Push/Http.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Push/PprofColumns.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Push/Protobuf.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Push/Pyroscope.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Push/Refusal.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Push/Request.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Push/Response.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Push/Spool.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Push/Store.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Push/Token.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Push/Uploader.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Push/Xhgui.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Report/Bundle.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Report/CallGraph.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Report/Columns.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Report/Findings.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Report/Page.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Report/PageData.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Report/Report.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Run/Flags.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Run/ProfileFile.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Run/Script.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Serve/Connection.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Serve/Directory.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Serve/Refusal.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Serve/Request.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Serve/Response.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Serve/Server.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Serve/Site.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Terminal/Cell.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Terminal/Column.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Terminal/Console.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Terminal/Format.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Terminal/Output.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Terminal/OutputClosed.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Terminal/Progress.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Terminal/Style.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Terminal/Table.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/Terminal/Text.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/UsageError.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/View/Cells.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/View/DiffPage.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/View/Findings.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/View/FunctionPage.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/View/FunctionTable.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/View/Json.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/View/NextSteps.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/View/Overview.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/View/Summary.php" role="php" baseinstalldir="xprof"/>
   <file name="cli/autoload.php" role="php" baseinstalldir="xprof"/>
   <file name="config.m4" role="src"/>
   <file name="config.w32" role="src"/>
   <file name="docs/accuracy.md" role="doc"/>
   <file name="docs/architecture.md" role="doc"/>
   <file name="docs/command.md" role="doc"/>
   <file name="docs/development.md" role="doc"/>
   <file name="docs/fleet.md" role="doc"/>
   <file name="docs/formats.md" role="doc"/>
   <file name="docs/memory.md" role="doc"/>
   <file name="docs/profile.md" role="doc"/>
   <file name="docs/reading.md" role="doc"/>
   <file name="docs/reference.md" role="doc"/>
   <file name="docs/report.md" role="doc"/>
   <file name="docs/report.png" role="doc"/>
   <file name="docs/sampling.md" role="doc"/>
   <file name="docs/sites.md" role="doc"/>
   <file name="docs/xhprof.md" role="doc"/>
   <file name="examples/leaking-worker.php" role="doc"/>
   <file name="examples/n-plus-one.php" role="doc"/>
   <file name="examples/newsletter.php" role="doc"/>
   <file name="examples/out-of-memory.php" role="doc"/>
   <file name="php_xprof.h" role="src"/>
   <file name="prepend.php" role="php" baseinstalldir="xprof"/>
   <file name="src/api/allowance.c" role="src"/>
   <file name="src/api/allowance.h" role="src"/>
   <file name="src/api/automatic.c" role="src"/>
   <file name="src/api/automatic.h" role="src"/>
   <file name="src/api/clock.c" role="src"/>
   <file name="src/api/clock.h" role="src"/>
   <file name="src/api/edges.c" role="src"/>
   <file name="src/api/edges.h" role="src"/>
   <file name="src/api/flags.c" role="src"/>
   <file name="src/api/flags.h" role="src"/>
   <file name="src/api/functions.c" role="src"/>
   <file name="src/api/functions.h" role="src"/>
   <file name="src/api/info.c" role="src"/>
   <file name="src/api/info.h" role="src"/>
   <file name="src/api/list.c" role="src"/>
   <file name="src/api/list.h" role="src"/>
   <file name="src/api/options.c" role="src"/>
   <file name="src/api/options.h" role="src"/>
   <file name="src/api/profile_class.c" role="src"/>
   <file name="src/api/profile_class.h" role="src"/>
   <file name="src/api/profile_files.c" role="src"/>
   <file name="src/api/prune.c" role="src"/>
   <file name="src/api/prune.h" role="src"/>
   <file name="src/api/request.c" role="src"/>
   <file name="src/api/request.h" role="src"/>
   <file name="src/api/rows.c" role="src"/>
   <file name="src/api/rows.h" role="src"/>
   <file name="src/api/save.c" role="src"/>
   <file name="src/api/save.h" role="src"/>
   <file name="src/api/session.c" role="src"/>
   <file name="src/api/session.h" role="src"/>
   <file name="src/api/settings.c" role="src"/>
   <file name="src/api/settings.h" role="src"/>
   <file name="src/api/spool.c" role="src"/>
   <file name="src/api/spool.h" role="src"/>
   <file name="src/api/trigger.c" role="src"/>
   <file name="src/api/trigger.h" role="src"/>
   <file name="src/api/views.c" role="src"/>
   <file name="src/api/views.h" role="src"/>
   <file name="src/api/xhprof.c" role="src"/>
   <file name="src/api/xhprof.h" role="src"/>
   <file name="src/api/xhprof_samples.c" role="src"/>
   <file name="src/api/xhprof_samples.h" role="src"/>
   <file name="src/api/xprof_arginfo.h" role="src"/>
   <file name="src/engine/allocator.c" role="src"/>
   <file name="src/engine/allocator.h" role="src"/>
   <file name="src/engine/bailout.h" role="src"/>
   <file name="src/engine/builtin.h" role="src"/>
   <file name="src/engine/calls.c" role="src"/>
   <file name="src/engine/calls.h" role="src"/>
   <file name="src/engine/collector.c" role="src"/>
   <file name="src/engine/collector.h" role="src"/>
   <file name="src/engine/compat.h" role="src"/>
   <file name="src/engine/compile.c" role="src"/>
   <file name="src/engine/compile.h" role="src"/>
   <file name="src/engine/context.c" role="src"/>
   <file name="src/engine/context.h" role="src"/>
   <file name="src/engine/ending.c" role="src"/>
   <file name="src/engine/ending.h" role="src"/>
   <file name="src/engine/engine.c" role="src"/>
   <file name="src/engine/engine.h" role="src"/>
   <file name="src/engine/hook.c" role="src"/>
   <file name="src/engine/hook.h" role="src"/>
   <file name="src/engine/interrupt.c" role="src"/>
   <file name="src/engine/interrupt.h" role="src"/>
   <file name="src/engine/io.c" role="src"/>
   <file name="src/engine/io.h" role="src"/>
   <file name="src/engine/io_call.c" role="src"/>
   <file name="src/engine/io_call.h" role="src"/>
   <file name="src/engine/io_http.c" role="src"/>
   <file name="src/engine/io_http.h" role="src"/>
   <file name="src/engine/io_sql.c" role="src"/>
   <file name="src/engine/io_sql.h" role="src"/>
   <file name="src/engine/jit_builtins.c" role="src"/>
   <file name="src/engine/jit_builtins.h" role="src"/>
   <file name="src/engine/names.c" role="src"/>
   <file name="src/engine/names.h" role="src"/>
   <file name="src/engine/observer.c" role="src"/>
   <file name="src/engine/observer.h" role="src"/>
   <file name="src/engine/pin.c" role="src"/>
   <file name="src/engine/pin.h" role="src"/>
   <file name="src/engine/proxy.c" role="src"/>
   <file name="src/engine/proxy.h" role="src"/>
   <file name="src/engine/sampler.c" role="src"/>
   <file name="src/engine/sampler.h" role="src"/>
   <file name="src/engine/side_stack.c" role="src"/>
   <file name="src/engine/side_stack.h" role="src"/>
   <file name="src/engine/symbols.c" role="src"/>
   <file name="src/engine/symbols.h" role="src"/>
   <file name="src/engine/walk.c" role="src"/>
   <file name="src/engine/walk.h" role="src"/>
   <file name="src/format/callgrind.c" role="src"/>
   <file name="src/format/columns.c" role="src"/>
   <file name="src/format/columns.h" role="src"/>
   <file name="src/format/dot.c" role="src"/>
   <file name="src/format/escape.c" role="src"/>
   <file name="src/format/escape.h" role="src"/>
   <file name="src/format/flame.c" role="src"/>
   <file name="src/format/flame.h" role="src"/>
   <file name="src/format/folded.c" role="src"/>
   <file name="src/format/format.c" role="src"/>
   <file name="src/format/format.h" role="src"/>
   <file name="src/format/gzip.c" role="src"/>
   <file name="src/format/gzip.h" role="src"/>
   <file name="src/format/import.c" role="src"/>
   <file name="src/format/import.h" role="src"/>
   <file name="src/format/json.c" role="src"/>
   <file name="src/format/json.h" role="src"/>
   <file name="src/format/load.c" role="src"/>
   <file name="src/format/load.h" role="src"/>
   <file name="src/format/native.h" role="src"/>
   <file name="src/format/native_read.c" role="src"/>
   <file name="src/format/native_write.c" role="src"/>
   <file name="src/format/number.c" role="src"/>
   <file name="src/format/number.h" role="src"/>
   <file name="src/format/output.c" role="src"/>
   <file name="src/format/output.h" role="src"/>
   <file name="src/format/pprof.c" role="src"/>
   <file name="src/format/speedscope.c" role="src"/>
   <file name="src/format/unicode.c" role="src"/>
   <file name="src/format/unicode.h" role="src"/>
   <file name="src/format/xhgui.c" role="src"/>
   <file name="src/format/xhgui.h" role="src"/>
   <file name="src/format/xhprof.c" role="src"/>
   <file name="src/format/xhprof.h" role="src"/>
   <file name="src/platform/file.c" role="src"/>
   <file name="src/platform/file.h" role="src"/>
   <file name="src/platform/file_posix.c" role="src"/>
   <file name="src/platform/file_windows.c" role="src"/>
   <file name="src/platform/folder.h" role="src"/>
   <file name="src/platform/folder_posix.c" role="src"/>
   <file name="src/platform/folder_windows.c" role="src"/>
   <file name="src/platform/linux.c" role="src"/>
   <file name="src/platform/os.h" role="src"/>
   <file name="src/platform/posix.c" role="src"/>
   <file name="src/platform/random.c" role="src"/>
   <file name="src/platform/random.h" role="src"/>
   <file name="src/platform/signals.c" role="src"/>
   <file name="src/platform/signals.h" role="src"/>
   <file name="src/platform/stack.c" role="src"/>
   <file name="src/platform/stack.h" role="src"/>
   <file name="src/platform/timer.h" role="src"/>
   <file name="src/platform/timer_posix.c" role="src"/>
   <file name="src/platform/timer_windows.c" role="src"/>
   <file name="src/platform/tsc.c" role="src"/>
   <file name="src/platform/tsc.h" role="src"/>
   <file name="src/platform/windows.c" role="src"/>
   <file name="src/profile/check.c" role="src"/>
   <file name="src/profile/check.h" role="src"/>
   <file name="src/profile/error.c" role="src"/>
   <file name="src/profile/error.h" role="src"/>
   <file name="src/profile/estimate.c" role="src"/>
   <file name="src/profile/estimate.h" role="src"/>
   <file name="src/profile/merge.c" role="src"/>
   <file name="src/profile/merge.h" role="src"/>
   <file name="src/profile/meta.c" role="src"/>
   <file name="src/profile/meta.h" role="src"/>
   <file name="src/profile/metric.c" role="src"/>
   <file name="src/profile/metric.h" role="src"/>
   <file name="src/profile/outline.c" role="src"/>
   <file name="src/profile/outline.h" role="src"/>
   <file name="src/profile/profile.c" role="src"/>
   <file name="src/profile/profile.h" role="src"/>
   <file name="src/profile/stacks.c" role="src"/>
   <file name="src/profile/stacks.h" role="src"/>
   <file name="src/profile/table.c" role="src"/>
   <file name="src/profile/table.h" role="src"/>
   <file name="src/profile/text.c" role="src"/>
   <file name="src/profile/text.h" role="src"/>
   <file name="src/profile/totals.c" role="src"/>
   <file name="src/profile/totals.h" role="src"/>
   <file name="src/record/blocks.c" role="src"/>
   <file name="src/record/blocks.h" role="src"/>
   <file name="src/record/details.c" role="src"/>
   <file name="src/record/details.h" role="src"/>
   <file name="src/record/finish.c" role="src"/>
   <file name="src/record/heap.c" role="src"/>
   <file name="src/record/heap.h" role="src"/>
   <file name="src/record/line.h" role="src"/>
   <file name="src/record/lookup.c" role="src"/>
   <file name="src/record/meters.c" role="src"/>
   <file name="src/record/meters.h" role="src"/>
   <file name="src/record/recorder.c" role="src"/>
   <file name="src/record/recorder.h" role="src"/>
   <file name="src/record/samples.c" role="src"/>
   <file name="src/record/samples.h" role="src"/>
   <file name="src/record/sql.c" role="src"/>
   <file name="src/record/sql.h" role="src"/>
   <file name="src/record/sql_scanner.c" role="src"/>
   <file name="src/record/sql_scanner.h" role="src"/>
   <file name="src/record/sql_scanner.re" role="src"/>
   <file name="src/record/stack.c" role="src"/>
   <file name="src/record/store.c" role="src"/>
   <file name="src/record/store.h" role="src"/>
   <file name="src/record/url.c" role="src"/>
   <file name="src/record/url.h" role="src"/>
   <file name="tests/api/bad-arguments.phpt" role="test"/>
   <file name="tests/api/called-before-enable.phpt" role="test"/>
   <file name="tests/api/enable-and-disable.phpt" role="test"/>
   <file name="tests/api/enable-in-helper.phpt" role="test"/>
   <file name="tests/api/first-enable-wins.phpt" role="test"/>
   <file name="tests/api/flag-keys.phpt" role="test"/>
   <file name="tests/api/from-callback.phpt" role="test"/>
   <file name="tests/api/from-default-argument.phpt" role="test"/>
   <file name="tests/api/from-destructor.phpt" role="test"/>
   <file name="tests/api/from-generator.phpt" role="test"/>
   <file name="tests/api/from-shutdown-functions.phpt" role="test"/>
   <file name="tests/api/ignored-functions.phpt" role="test"/>
   <file name="tests/api/ignored-prefixes.phpt" role="test"/>
   <file name="tests/api/inside-earlier-frames.phpt" role="test"/>
   <file name="tests/api/many-cycles.phpt" role="test"/>
   <file name="tests/api/never-disabled.phpt" role="test"/>
   <file name="tests/api/no-builtins.phpt" role="test"/>
   <file name="tests/api/own-functions.phpt" role="test"/>
   <file name="tests/automatic/automatic.inc" role="test"/>
   <file name="tests/automatic/endings/exit.phpt" role="test"/>
   <file name="tests/automatic/endings/fatal-error.phpt" role="test"/>
   <file name="tests/automatic/endings/in-a-fiber.phpt" role="test"/>
   <file name="tests/automatic/endings/memory-limit.phpt" role="test"/>
   <file name="tests/automatic/endings/timeout.phpt" role="test"/>
   <file name="tests/automatic/endings/unsaved-at-the-end.phpt" role="test"/>
   <file name="tests/automatic/files/default-folder-is-a-link.phpt" role="test"/>
   <file name="tests/automatic/files/default-folder-is-foreign.phpt" role="test"/>
   <file name="tests/automatic/files/default-folder-is-loose.phpt" role="test"/>
   <file name="tests/automatic/files/default-folder.phpt" role="test"/>
   <file name="tests/automatic/files/file-size-limit.phpt" role="test"/>
   <file name="tests/automatic/files/full-folder.phpt" role="test"/>
   <file name="tests/automatic/files/missing-folder.phpt" role="test"/>
   <file name="tests/automatic/files/names.phpt" role="test"/>
   <file name="tests/automatic/files/output-file-and-fork.phpt" role="test"/>
   <file name="tests/automatic/files/output-file-is-a-link.phpt" role="test"/>
   <file name="tests/automatic/files/output-file.phpt" role="test"/>
   <file name="tests/automatic/files/script-sets-tmpdir.phpt" role="test"/>
   <file name="tests/automatic/files/unwritable-folder.phpt" role="test"/>
   <file name="tests/automatic/files/working-directory.phpt" role="test"/>
   <file name="tests/automatic/pruning/many-workers.phpt" role="test"/>
   <file name="tests/automatic/pruning/max-bytes.phpt" role="test"/>
   <file name="tests/automatic/pruning/max-files.phpt" role="test"/>
   <file name="tests/automatic/pruning/newest-stays.phpt" role="test"/>
   <file name="tests/automatic/pruning/no-limits.phpt" role="test"/>
   <file name="tests/automatic/pruning/only-reserved-files.phpt" role="test"/>
   <file name="tests/automatic/pruning/other-users-files.phpt" role="test"/>
   <file name="tests/automatic/pruning/removed-by-others.phpt" role="test"/>
   <file name="tests/automatic/settings/bad-ini-set.phpt" role="test"/>
   <file name="tests/automatic/settings/bad-values.phpt" role="test"/>
   <file name="tests/automatic/settings/flags.phpt" role="test"/>
   <file name="tests/automatic/settings/ignored-functions.phpt" role="test"/>
   <file name="tests/automatic/settings/key-is-masked.phpt" role="test"/>
   <file name="tests/automatic/settings/labels.phpt" role="test"/>
   <file name="tests/automatic/settings/min-duration.phpt" role="test"/>
   <file name="tests/automatic/settings/rate-changed-by-script.phpt" role="test"/>
   <file name="tests/automatic/settings/request-rate.phpt" role="test"/>
   <file name="tests/automatic/settings/what-a-script-may-change.phpt" role="test"/>
   <file name="tests/automatic/signals/at-any-moment.phpt" role="test"/>
   <file name="tests/automatic/signals/between-jobs.phpt" role="test"/>
   <file name="tests/automatic/signals/blocked.phpt" role="test"/>
   <file name="tests/automatic/signals/first-process.phpt" role="test"/>
   <file name="tests/automatic/signals/forked-child.phpt" role="test"/>
   <file name="tests/automatic/signals/ignored.phpt" role="test"/>
   <file name="tests/automatic/signals/in-jit-code.phpt" role="test"/>
   <file name="tests/automatic/signals/in-php-code.phpt" role="test"/>
   <file name="tests/automatic/signals/in-retrying-builtin.phpt" role="test"/>
   <file name="tests/automatic/signals/in-select.phpt" role="test"/>
   <file name="tests/automatic/signals/in-sleep.phpt" role="test"/>
   <file name="tests/automatic/signals/other-signal.phpt" role="test"/>
   <file name="tests/automatic/signals/own-handler.phpt" role="test"/>
   <file name="tests/automatic/signals/programs-profile.phpt" role="test"/>
   <file name="tests/automatic/start/auto-start.phpt" role="test"/>
   <file name="tests/automatic/start/bad-enable-leaves-it.phpt" role="test"/>
   <file name="tests/automatic/start/environment-always-saves.phpt" role="test"/>
   <file name="tests/automatic/start/environment.phpt" role="test"/>
   <file name="tests/automatic/start/giving-way.phpt" role="test"/>
   <file name="tests/automatic/start/hook-off.phpt" role="test"/>
   <file name="tests/automatic/start/long-argument.phpt" role="test"/>
   <file name="tests/automatic/start/not-the-programs.phpt" role="test"/>
   <file name="tests/automatic/start/preloading.phpt" role="test"/>
   <file name="tests/automatic/start/prepend-without-extension.phpt" role="test"/>
   <file name="tests/automatic/start/prepend.phpt" role="test"/>
   <file name="tests/automatic/start/programs-profile-first.phpt" role="test"/>
   <file name="tests/automatic/start/trigger-built-in-server.phpt" role="test"/>
   <file name="tests/automatic/start/trigger-is-for-the-web.phpt" role="test"/>
   <file name="tests/automatic/start/whole-script.phpt" role="test"/>
   <file name="tests/automatic/workers/dropped-privileges.phpt" role="test"/>
   <file name="tests/automatic/workers/flat-memory.phpt" role="test"/>
   <file name="tests/automatic/workers/forks.phpt" role="test"/>
   <file name="tests/automatic/workers/one-per-job.phpt" role="test"/>
   <file name="tests/browser/browser.js" role="test"/>
   <file name="tests/browser/diff.test.js" role="test"/>
   <file name="tests/browser/findings.test.js" role="test"/>
   <file name="tests/browser/flame.test.js" role="test"/>
   <file name="tests/browser/graph.test.js" role="test"/>
   <file name="tests/browser/page.test.js" role="test"/>
   <file name="tests/browser/programs/deep.php" role="test"/>
   <file name="tests/browser/programs/shop.php" role="test"/>
   <file name="tests/browser/serve.test.js" role="test"/>
   <file name="tests/browser/support.js" role="test"/>
   <file name="tests/browser/tables.test.js" role="test"/>
   <file name="tests/browser/timeline.test.js" role="test"/>
   <file name="tests/child.inc" role="test"/>
   <file name="tests/cli/check/budgets.phpt" role="test"/>
   <file name="tests/cli/check/each-file.phpt" role="test"/>
   <file name="tests/cli/check/errors.phpt" role="test"/>
   <file name="tests/cli/check/from-the-right.phpt" role="test"/>
   <file name="tests/cli/check/no-match.phpt" role="test"/>
   <file name="tests/cli/check/prefix.phpt" role="test"/>
   <file name="tests/cli/command.inc" role="test"/>
   <file name="tests/cli/diff/json.phpt" role="test"/>
   <file name="tests/cli/diff/page.phpt" role="test"/>
   <file name="tests/cli/diff/per-run.phpt" role="test"/>
   <file name="tests/cli/diff/unlike.phpt" role="test"/>
   <file name="tests/cli/examples/leaking-worker.phpt" role="test"/>
   <file name="tests/cli/examples/n-plus-one.phpt" role="test"/>
   <file name="tests/cli/examples/newsletter.phpt" role="test"/>
   <file name="tests/cli/examples/out-of-memory.phpt" role="test"/>
   <file name="tests/cli/files/convert-errors.phpt" role="test"/>
   <file name="tests/cli/files/convert.phpt" role="test"/>
   <file name="tests/cli/files/destination.phpt" role="test"/>
   <file name="tests/cli/files/directory.phpt" role="test"/>
   <file name="tests/cli/files/merge.phpt" role="test"/>
   <file name="tests/cli/files/mixed.phpt" role="test"/>
   <file name="tests/cli/files/pruned.phpt" role="test"/>
   <file name="tests/cli/files/unreadable.phpt" role="test"/>
   <file name="tests/cli/profile.inc" role="test"/>
   <file name="tests/cli/push/buggregator.phpt" role="test"/>
   <file name="tests/cli/push/empty-spool.phpt" role="test"/>
   <file name="tests/cli/push/not-accepted.phpt" role="test"/>
   <file name="tests/cli/push/pyroscope.phpt" role="test"/>
   <file name="tests/cli/push/remove.phpt" role="test"/>
   <file name="tests/cli/push/retries.phpt" role="test"/>
   <file name="tests/cli/push/shared-spool.phpt" role="test"/>
   <file name="tests/cli/push/stores.inc" role="test"/>
   <file name="tests/cli/push/timeout.phpt" role="test"/>
   <file name="tests/cli/push/tls.phpt" role="test"/>
   <file name="tests/cli/push/usage.phpt" role="test"/>
   <file name="tests/cli/push/xhgui.phpt" role="test"/>
   <file name="tests/cli/run/collector.phpt" role="test"/>
   <file name="tests/cli/run/ctrl-c.phpt" role="test"/>
   <file name="tests/cli/run/fatal-error.phpt" role="test"/>
   <file name="tests/cli/run/file-name-taken.phpt" role="test"/>
   <file name="tests/cli/run/file-name.phpt" role="test"/>
   <file name="tests/cli/run/flags.phpt" role="test"/>
   <file name="tests/cli/run/fork.phpt" role="test"/>
   <file name="tests/cli/run/killed.phpt" role="test"/>
   <file name="tests/cli/run/nohup.phpt" role="test"/>
   <file name="tests/cli/run/odd-path.phpt" role="test"/>
   <file name="tests/cli/run/overrides.phpt" role="test"/>
   <file name="tests/cli/run/own-handler.phpt" role="test"/>
   <file name="tests/cli/run/refusals.phpt" role="test"/>
   <file name="tests/cli/run/settings.phpt" role="test"/>
   <file name="tests/cli/run/summary.phpt" role="test"/>
   <file name="tests/cli/run/terminated.phpt" role="test"/>
   <file name="tests/cli/run/transparent.phpt" role="test"/>
   <file name="tests/cli/run/unknown-options.phpt" role="test"/>
   <file name="tests/cli/run/without-pcntl.phpt" role="test"/>
   <file name="tests/cli/show/best-match.phpt" role="test"/>
   <file name="tests/cli/show/candidates.phpt" role="test"/>
   <file name="tests/cli/show/page.phpt" role="test"/>
   <file name="tests/cli/show/recursion.phpt" role="test"/>
   <file name="tests/cli/skip.inc" role="test"/>
   <file name="tests/cli/start/doctor.phpt" role="test"/>
   <file name="tests/cli/start/finds-extension.phpt" role="test"/>
   <file name="tests/cli/start/help.phpt" role="test"/>
   <file name="tests/cli/start/installed.phpt" role="test"/>
   <file name="tests/cli/start/memory-limit.phpt" role="test"/>
   <file name="tests/cli/start/never-profiles-itself.phpt" role="test"/>
   <file name="tests/cli/start/usage-errors.phpt" role="test"/>
   <file name="tests/cli/summary/busy-machine.phpt" role="test"/>
   <file name="tests/cli/summary/collector.phpt" role="test"/>
   <file name="tests/cli/summary/long-path.phpt" role="test"/>
   <file name="tests/cli/summary/memory.phpt" role="test"/>
   <file name="tests/cli/summary/n-plus-one-merged.phpt" role="test"/>
   <file name="tests/cli/summary/n-plus-one-recursive.phpt" role="test"/>
   <file name="tests/cli/summary/n-plus-one.phpt" role="test"/>
   <file name="tests/cli/summary/time.phpt" role="test"/>
   <file name="tests/cli/summary/waiting.phpt" role="test"/>
   <file name="tests/cli/terminal/closed-pipe.phpt" role="test"/>
   <file name="tests/cli/terminal/colour.phpt" role="test"/>
   <file name="tests/cli/terminal/control-characters.phpt" role="test"/>
   <file name="tests/cli/terminal/progress.phpt" role="test"/>
   <file name="tests/cli/terminal/units.phpt" role="test"/>
   <file name="tests/cli/terminal/width.phpt" role="test"/>
   <file name="tests/cli/top/json.phpt" role="test"/>
   <file name="tests/cli/top/limit-and-filter.phpt" role="test"/>
   <file name="tests/cli/top/merged-peak.phpt" role="test"/>
   <file name="tests/cli/top/notes.phpt" role="test"/>
   <file name="tests/cli/top/sampled.phpt" role="test"/>
   <file name="tests/cli/top/sort-errors.phpt" role="test"/>
   <file name="tests/cli/top/sort.phpt" role="test"/>
   <file name="tests/cli/top/table.phpt" role="test"/>
   <file name="tests/engine/backtrace.phpt" role="test"/>
   <file name="tests/engine/dl.phpt" role="test"/>
   <file name="tests/engine/enable-in-fiber.phpt" role="test"/>
   <file name="tests/engine/exceptions.phpt" role="test"/>
   <file name="tests/engine/exit.phpt" role="test"/>
   <file name="tests/engine/fatal-error-builtin-at-shutdown.phpt" role="test"/>
   <file name="tests/engine/fatal-error-in-fiber.phpt" role="test"/>
   <file name="tests/engine/fatal-error-while-compiling.phpt" role="test"/>
   <file name="tests/engine/fatal-error.phpt" role="test"/>
   <file name="tests/engine/fiber-dropped.phpt" role="test"/>
   <file name="tests/engine/fiber-memory.phpt" role="test"/>
   <file name="tests/engine/fiber-outside-profile.phpt" role="test"/>
   <file name="tests/engine/fiber-throws.phpt" role="test"/>
   <file name="tests/engine/fibers-nested.phpt" role="test"/>
   <file name="tests/engine/fibers.phpt" role="test"/>
   <file name="tests/engine/fork.phpt" role="test"/>
   <file name="tests/engine/generator-delegation.phpt" role="test"/>
   <file name="tests/engine/generator-destroyed.phpt" role="test"/>
   <file name="tests/engine/generator-throw.phpt" role="test"/>
   <file name="tests/engine/generator.phpt" role="test"/>
   <file name="tests/engine/other-extensions.phpt" role="test"/>
   <file name="tests/engine/timeout.phpt" role="test"/>
   <file name="tests/format/export/deep-tree.phpt" role="test"/>
   <file name="tests/format/export/dot-focus.phpt" role="test"/>
   <file name="tests/format/export/dot-heaviest.phpt" role="test"/>
   <file name="tests/format/export/dot-recursion.phpt" role="test"/>
   <file name="tests/format/export/dot.inc" role="test"/>
   <file name="tests/format/export/estimated.phpt" role="test"/>
   <file name="tests/format/export/folded-rounding.phpt" role="test"/>
   <file name="tests/format/export/folded.phpt" role="test"/>
   <file name="tests/format/export/gzip-large.phpt" role="test"/>
   <file name="tests/format/export/native-bytes.phpt" role="test"/>
   <file name="tests/format/export/native.phpt" role="test"/>
   <file name="tests/format/export/speedscope-time-order.phpt" role="test"/>
   <file name="tests/format/export/wrong-arguments.phpt" role="test"/>
   <file name="tests/format/export/xhprof.phpt" role="test"/>
   <file name="tests/format/load/cut-off.phpt" role="test"/>
   <file name="tests/format/load/edges.phpt" role="test"/>
   <file name="tests/format/load/gzip-damaged.phpt" role="test"/>
   <file name="tests/format/load/gzip-without-zlib.phpt" role="test"/>
   <file name="tests/format/load/gzip.phpt" role="test"/>
   <file name="tests/format/load/native-columns.phpt" role="test"/>
   <file name="tests/format/load/native-inconsistent.phpt" role="test"/>
   <file name="tests/format/load/native-newer.phpt" role="test"/>
   <file name="tests/format/load/native-rewritten.phpt" role="test"/>
   <file name="tests/format/load/no-objects.phpt" role="test"/>
   <file name="tests/format/load/not-a-profile.phpt" role="test"/>
   <file name="tests/format/load/pipe.phpt" role="test"/>
   <file name="tests/format/load/tideways.phpt" role="test"/>
   <file name="tests/format/load/too-large-unpacked.phpt" role="test"/>
   <file name="tests/format/load/too-large.phpt" role="test"/>
   <file name="tests/format/load/xhgui-document.phpt" role="test"/>
   <file name="tests/format/load/xhgui-lines.phpt" role="test"/>
   <file name="tests/format/readers/callgrind.phpt" role="test"/>
   <file name="tests/format/readers/dot.phpt" role="test"/>
   <file name="tests/format/readers/folded.phpt" role="test"/>
   <file name="tests/format/readers/pprof.phpt" role="test"/>
   <file name="tests/format/readers/readers.inc" role="test"/>
   <file name="tests/format/readers/speedscope.phpt" role="test"/>
   <file name="tests/format/save/bad-paths.phpt" role="test"/>
   <file name="tests/format/save/file.phpt" role="test"/>
   <file name="tests/format/save/link.phpt" role="test"/>
   <file name="tests/format/save/no-room.phpt" role="test"/>
   <file name="tests/format/save/open-basedir.phpt" role="test"/>
   <file name="tests/format/version-1/sampled.phpt" role="test"/>
   <file name="tests/format/version-1/sampled.xprof" role="test"/>
   <file name="tests/format/version-1/traced.phpt" role="test"/>
   <file name="tests/format/version-1/traced.xprof" role="test"/>
   <file name="tests/fuzz/fuzz.inc" role="test"/>
   <file name="tests/fuzz/loader.phpt" role="test"/>
   <file name="tests/fuzz/scanners.c" role="test"/>
   <file name="tests/fuzz/shallow_bind.c" role="test"/>
   <file name="tests/gc/automatic.phpt" role="test"/>
   <file name="tests/gc/census.phpt" role="test"/>
   <file name="tests/gc/explicit.phpt" role="test"/>
   <file name="tests/gc/in-fiber.phpt" role="test"/>
   <file name="tests/gc/restart-in-destructor.phpt" role="test"/>
   <file name="tests/heap/end-of-script.phpt" role="test"/>
   <file name="tests/heap/ffi-free.phpt" role="test"/>
   <file name="tests/heap/fork.phpt" role="test"/>
   <file name="tests/heap/freed-elsewhere.phpt" role="test"/>
   <file name="tests/heap/generators-and-fibers.phpt" role="test"/>
   <file name="tests/heap/handlers-removed.phpt" role="test"/>
   <file name="tests/heap/just-fits.phpt" role="test"/>
   <file name="tests/heap/keys.phpt" role="test"/>
   <file name="tests/heap/limits.phpt" role="test"/>
   <file name="tests/heap/max-memory.phpt" role="test"/>
   <file name="tests/heap/other-allocator.phpt" role="test"/>
   <file name="tests/heap/out-of-memory.phpt" role="test"/>
   <file name="tests/heap/peak.phpt" role="test"/>
   <file name="tests/heap/reallocation.phpt" role="test"/>
   <file name="tests/heap/sizes.phpt" role="test"/>
   <file name="tests/heap/totals.phpt" role="test"/>
   <file name="tests/heap/unnoticed.phpt" role="test"/>
   <file name="tests/io/curl/error-is-kept.phpt" role="test"/>
   <file name="tests/io/curl/exec.phpt" role="test"/>
   <file name="tests/io/curl/methods.phpt" role="test"/>
   <file name="tests/io/curl/multi-alone.phpt" role="test"/>
   <file name="tests/io/curl/multi-concurrent.phpt" role="test"/>
   <file name="tests/io/curl/reuse.phpt" role="test"/>
   <file name="tests/io/curl/set-up-earlier.phpt" role="test"/>
   <file name="tests/io/http-server.inc" role="test"/>
   <file name="tests/io/io.inc" role="test"/>
   <file name="tests/io/limits/distinct-requests.phpt" role="test"/>
   <file name="tests/io/limits/distinct-statements.phpt" role="test"/>
   <file name="tests/io/limits/ignored.phpt" role="test"/>
   <file name="tests/io/limits/length.phpt" role="test"/>
   <file name="tests/io/limits/max-memory.phpt" role="test"/>
   <file name="tests/io/mysqli/direct.phpt" role="test"/>
   <file name="tests/io/mysqli/prepared-earlier.phpt" role="test"/>
   <file name="tests/io/mysqli/prepared.phpt" role="test"/>
   <file name="tests/io/mysqli/waiting.phpt" role="test"/>
   <file name="tests/io/needs-mysql.inc" role="test"/>
   <file name="tests/io/needs-pgsql.inc" role="test"/>
   <file name="tests/io/pdo/direct.phpt" role="test"/>
   <file name="tests/io/pdo/driver-subclass.phpt" role="test"/>
   <file name="tests/io/pdo/error-is-kept.phpt" role="test"/>
   <file name="tests/io/pdo/heap-is-untouched.phpt" role="test"/>
   <file name="tests/io/pdo/hot-code.phpt" role="test"/>
   <file name="tests/io/pdo/mysql.phpt" role="test"/>
   <file name="tests/io/pdo/needs-the-flag.phpt" role="test"/>
   <file name="tests/io/pdo/no-builtins.phpt" role="test"/>
   <file name="tests/io/pdo/pgsql.phpt" role="test"/>
   <file name="tests/io/pdo/prepared-earlier.phpt" role="test"/>
   <file name="tests/io/pdo/prepared.phpt" role="test"/>
   <file name="tests/io/pdo/runs-no-code.phpt" role="test"/>
   <file name="tests/io/pdo/unknown-driver.phpt" role="test"/>
   <file name="tests/io/pdo/ways-to-call.phpt" role="test"/>
   <file name="tests/io/pdo/wrong-use.phpt" role="test"/>
   <file name="tests/io/pgsql/asynchronous.phpt" role="test"/>
   <file name="tests/io/pgsql/direct.phpt" role="test"/>
   <file name="tests/io/pgsql/prepared-earlier.phpt" role="test"/>
   <file name="tests/io/pgsql/prepared.phpt" role="test"/>
   <file name="tests/io/sqlite3/callback.phpt" role="test"/>
   <file name="tests/io/sqlite3/direct.phpt" role="test"/>
   <file name="tests/io/sqlite3/fatal-error.phpt" role="test"/>
   <file name="tests/io/sqlite3/fiber.phpt" role="test"/>
   <file name="tests/io/sqlite3/prepared-earlier.phpt" role="test"/>
   <file name="tests/io/sqlite3/prepared.phpt" role="test"/>
   <file name="tests/io/sqlite3/restart-inside.phpt" role="test"/>
   <file name="tests/io/statements/comments-and-space.phpt" role="test"/>
   <file name="tests/io/statements/doubt.phpt" role="test"/>
   <file name="tests/io/statements/edge-syntax.phpt" role="test"/>
   <file name="tests/io/statements/lists.phpt" role="test"/>
   <file name="tests/io/statements/literals.phpt" role="test"/>
   <file name="tests/io/statements/mysql.phpt" role="test"/>
   <file name="tests/io/statements/postgresql.phpt" role="test"/>
   <file name="tests/io/statements/sqlite.phpt" role="test"/>
   <file name="tests/io/streams/https.phpt" role="test"/>
   <file name="tests/io/streams/method.phpt" role="test"/>
   <file name="tests/io/streams/own-wrapper.phpt" role="test"/>
   <file name="tests/io/streams/warning.phpt" role="test"/>
   <file name="tests/io/streams/ways-in.phpt" role="test"/>
   <file name="tests/io/urls/ids.phpt" role="test"/>
   <file name="tests/io/urls/other-schemes.phpt" role="test"/>
   <file name="tests/io/urls/secrets.phpt" role="test"/>
   <file name="tests/io/xhprof/left-out.phpt" role="test"/>
   <file name="tests/io/xhprof/requests.phpt" role="test"/>
   <file name="tests/io/xhprof/statements.phpt" role="test"/>
   <file name="tests/limits/calls-take-no-memory.phpt" role="test"/>
   <file name="tests/limits/deep-recursion.phpt" role="test"/>
   <file name="tests/limits/edges-after-out-of-memory.phpt" role="test"/>
   <file name="tests/limits/fatal-error-past-max-depth.phpt" role="test"/>
   <file name="tests/limits/ignored-recursion.phpt" role="test"/>
   <file name="tests/limits/many-deep-fibers.phpt" role="test"/>
   <file name="tests/limits/max-depth-fiber.phpt" role="test"/>
   <file name="tests/limits/max-depth.phpt" role="test"/>
   <file name="tests/limits/max-memory.phpt" role="test"/>
   <file name="tests/limits/memory-limit-still-holds.phpt" role="test"/>
   <file name="tests/limits/native-recursion.phpt" role="test"/>
   <file name="tests/limits/small-fiber-stack.phpt" role="test"/>
   <file name="tests/limits/system-memory.phpt" role="test"/>
   <file name="tests/metrics/cpu-and-wall.phpt" role="test"/>
   <file name="tests/metrics/cpu-time.phpt" role="test"/>
   <file name="tests/metrics/kept-string.phpt" role="test"/>
   <file name="tests/metrics/own-memory.phpt" role="test"/>
   <file name="tests/metrics/peak.phpt" role="test"/>
   <file name="tests/metrics/stacks-keep-edges.phpt" role="test"/>
   <file name="tests/metrics/wall-time-monotonic.phpt" role="test"/>
   <file name="tests/metrics/wall-time-tsc.phpt" role="test"/>
   <file name="tests/names/awkward-paths.phpt" role="test"/>
   <file name="tests/names/callables.phpt" role="test"/>
   <file name="tests/names/closures.phpt" role="test"/>
   <file name="tests/names/eval.phpt" role="test"/>
   <file name="tests/names/files.phpt" role="test"/>
   <file name="tests/names/frameless-calls.phpt" role="test"/>
   <file name="tests/names/functions-and-methods.phpt" role="test"/>
   <file name="tests/names/indirect-recursion.phpt" role="test"/>
   <file name="tests/names/long-names.phpt" role="test"/>
   <file name="tests/names/magic-calls.phpt" role="test"/>
   <file name="tests/names/nameless-code.phpt" role="test"/>
   <file name="tests/names/property-hooks.phpt" role="test"/>
   <file name="tests/names/reused-memory.phpt" role="test"/>
   <file name="tests/names/root.phpt" role="test"/>
   <file name="tests/names/stream-wrapper.phpt" role="test"/>
   <file name="tests/opcache/file-cache.phpt" role="test"/>
   <file name="tests/opcache/hot.inc" role="test"/>
   <file name="tests/opcache/jit.phpt" role="test"/>
   <file name="tests/opcache/preload.phpt" role="test"/>
   <file name="tests/opcache/warmed.phpt" role="test"/>
   <file name="tests/profile/after-out-of-memory.phpt" role="test"/>
   <file name="tests/profile/build.inc" role="test"/>
   <file name="tests/profile/comparison.phpt" role="test"/>
   <file name="tests/profile/deep-tree.phpt" role="test"/>
   <file name="tests/profile/estimate-bounded.phpt" role="test"/>
   <file name="tests/profile/estimate-cycles.phpt" role="test"/>
   <file name="tests/profile/estimate-shares.phpt" role="test"/>
   <file name="tests/profile/from-edges-excess.phpt" role="test"/>
   <file name="tests/profile/from-edges-lenient.phpt" role="test"/>
   <file name="tests/profile/from-edges-refused.phpt" role="test"/>
   <file name="tests/profile/from-edges.phpt" role="test"/>
   <file name="tests/profile/functions-fold-recursion.phpt" role="test"/>
   <file name="tests/profile/functions-round-once.phpt" role="test"/>
   <file name="tests/profile/functions-self-sign.phpt" role="test"/>
   <file name="tests/profile/label.phpt" role="test"/>
   <file name="tests/profile/merge-generator.phpt" role="test"/>
   <file name="tests/profile/merge-memory-limit.phpt" role="test"/>
   <file name="tests/profile/merge-meta.phpt" role="test"/>
   <file name="tests/profile/merge-one.phpt" role="test"/>
   <file name="tests/profile/merge-refused.phpt" role="test"/>
   <file name="tests/profile/merge-sampled.phpt" role="test"/>
   <file name="tests/profile/merge-sums.phpt" role="test"/>
   <file name="tests/profile/merge-unlike.phpt" role="test"/>
   <file name="tests/profile/meta.phpt" role="test"/>
   <file name="tests/profile/only-xprof-makes-one.phpt" role="test"/>
   <file name="tests/profile/rows.phpt" role="test"/>
   <file name="tests/profile/shortened.phpt" role="test"/>
   <file name="tests/profile/snapshot.phpt" role="test"/>
   <file name="tests/profile/stop.phpt" role="test"/>
   <file name="tests/property/Log.inc" role="test"/>
   <file name="tests/property/ProgramWriter.inc" role="test"/>
   <file name="tests/property/check.inc" role="test"/>
   <file name="tests/property/configured-hook.phpt" role="test"/>
   <file name="tests/property/observer-hook.phpt" role="test"/>
   <file name="tests/property/seeds.inc" role="test"/>
   <file name="tests/report/page.inc" role="test"/>
   <file name="tests/report/page/base_is_kept.phpt" role="test"/>
   <file name="tests/report/page/diff_has_both_trees.phpt" role="test"/>
   <file name="tests/report/page/failing_dot.phpt" role="test"/>
   <file name="tests/report/page/graph_for_each_metric.phpt" role="test"/>
   <file name="tests/report/page/installed.phpt" role="test"/>
   <file name="tests/report/page/policy.phpt" role="test"/>
   <file name="tests/report/page/saved.phpt" role="test"/>
   <file name="tests/report/page/texts_stay_text.phpt" role="test"/>
   <file name="tests/report/page/without_dot.phpt" role="test"/>
   <file name="tests/report/serve/bad_requests.phpt" role="test"/>
   <file name="tests/report/serve/cannot_start.phpt" role="test"/>
   <file name="tests/report/serve/idle_clients.phpt" role="test"/>
   <file name="tests/report/serve/listing.phpt" role="test"/>
   <file name="tests/report/serve/loopback_names_only.phpt" role="test"/>
   <file name="tests/report/serve/merge_and_compare.phpt" role="test"/>
   <file name="tests/report/serve/nothing_outside.phpt" role="test"/>
   <file name="tests/report/server.inc" role="test"/>
   <file name="tests/sampling.inc" role="test"/>
   <file name="tests/sampling/after-tracing.phpt" role="test"/>
   <file name="tests/sampling/automatic.phpt" role="test"/>
   <file name="tests/sampling/bad-arguments.phpt" role="test"/>
   <file name="tests/sampling/collector.phpt" role="test"/>
   <file name="tests/sampling/earlier-frames.phpt" role="test"/>
   <file name="tests/sampling/fork.phpt" role="test"/>
   <file name="tests/sampling/hook-off.phpt" role="test"/>
   <file name="tests/sampling/interval-setting.phpt" role="test"/>
   <file name="tests/sampling/limits.phpt" role="test"/>
   <file name="tests/sampling/order-is-capped.phpt" role="test"/>
   <file name="tests/sampling/order.phpt" role="test"/>
   <file name="tests/sampling/short-profiles.phpt" role="test"/>
   <file name="tests/sampling/short-waits.phpt" role="test"/>
   <file name="tests/sampling/signals.phpt" role="test"/>
   <file name="tests/sampling/stacks.phpt" role="test"/>
   <file name="tests/sampling/timeout.phpt" role="test"/>
   <file name="tests/sampling/waiting.phpt" role="test"/>
   <file name="tests/sampling/xhprof.phpt" role="test"/>
   <file name="tests/settings/bad-values.phpt" role="test"/>
   <file name="tests/settings/hook-auto.phpt" role="test"/>
   <file name="tests/settings/hook-forced.phpt" role="test"/>
   <file name="tests/settings/hook-off.phpt" role="test"/>
   <file name="tests/settings/pin-children.phpt" role="test"/>
   <file name="tests/settings/pin-fork.phpt" role="test"/>
   <file name="tests/settings/pin-off.phpt" role="test"/>
   <file name="tests/settings/pin-request-end.phpt" role="test"/>
   <file name="tests/settings/pin-threads.phpt" role="test"/>
   <file name="tests/settings/pin.phpt" role="test"/>
   <file name="tests/show.inc" role="test"/>
   <file name="tests/site/auto-prepend.phpt" role="test"/>
   <file name="tests/site/auto-start.phpt" role="test"/>
   <file name="tests/site/bad-endings.phpt" role="test"/>
   <file name="tests/site/bad-pool-values.phpt" role="test"/>
   <file name="tests/site/bad-user-ini.phpt" role="test"/>
   <file name="tests/site/cold-and-warm.phpt" role="test"/>
   <file name="tests/site/either-hook.phpt" role="test"/>
   <file name="tests/site/finish-request.phpt" role="test"/>
   <file name="tests/site/hook-off-for-one-host.phpt" role="test"/>
   <file name="tests/site/hook-off-in-one-pool.phpt" role="test"/>
   <file name="tests/site/long-url-cgi.phpt" role="test"/>
   <file name="tests/site/long-url.phpt" role="test"/>
   <file name="tests/site/missing-folder.phpt" role="test"/>
   <file name="tests/site/no-secrets.phpt" role="test"/>
   <file name="tests/site/one-draw.phpt" role="test"/>
   <file name="tests/site/own-prepend-and-append.phpt" role="test"/>
   <file name="tests/site/pin-is-undone.phpt" role="test"/>
   <file name="tests/site/planted-link.phpt" role="test"/>
   <file name="tests/site/pool-values.phpt" role="test"/>
   <file name="tests/site/same-pages.phpt" role="test"/>
   <file name="tests/site/site.inc" role="test"/>
   <file name="tests/site/trigger-name-holds.phpt" role="test"/>
   <file name="tests/site/trigger-wrong-key.phpt" role="test"/>
   <file name="tests/site/trigger.phpt" role="test"/>
   <file name="tests/site/user-ini.phpt" role="test"/>
   <file name="tests/skip.inc" role="test"/>
   <file name="tests/threads/cpu-is-per-thread.phpt" role="test"/>
   <file name="tests/threads/enable-is-per-thread.phpt" role="test"/>
   <file name="tests/threads/host.c" role="test"/>
   <file name="tests/threads/separate-profiles.phpt" role="test"/>
   <file name="tests/threads/skipif.inc" role="test"/>
   <file name="tests/threads/threads.inc" role="test"/>
   <file name="tests/xhprof/automatic-profile.phpt" role="test"/>
   <file name="tests/xhprof/calls-of-mediawiki.phpt" role="test"/>
   <file name="tests/xhprof/calls-of-php-profiler.phpt" role="test"/>
   <file name="tests/xhprof/calls-of-spiral.phpt" role="test"/>
   <file name="tests/xhprof/closing-edge.phpt" role="test"/>
   <file name="tests/xhprof/detection.phpt" role="test"/>
   <file name="tests/xhprof/files.phpt" role="test"/>
   <file name="tests/xhprof/ignored-functions.phpt" role="test"/>
   <file name="tests/xhprof/off-by-default.phpt" role="test"/>
   <file name="tests/xhprof/own-names-afterwards.phpt" role="test"/>
   <file name="tests/xhprof/real-xhprof.phpt" role="test"/>
   <file name="tests/xhprof/return-values.phpt" role="test"/>
   <file name="tests/xhprof/runs-for-xhprof-html.phpt" role="test"/>
   <file name="tests/xhprof/stand_in.c" role="test"/>
   <file name="tests/xhprof/unknown-arguments.phpt" role="test"/>
   <file name="viewer/eslint.config.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/flame/chart.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/flame/frames.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/flame/paint.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/flame/timeline.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/lib/dom.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/lib/drag.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/lib/drawing.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/lib/format.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/lib/fragment.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/lib/search.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/lib/table.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/lib/theme.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/listing.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/model/data.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/model/figures.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/model/groups.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/model/metrics.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/model/names.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/model/neighbours.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/model/report.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/model/tree.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/report.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/styles/charts.css" role="php" baseinstalldir="xprof"/>
   <file name="viewer/styles/page.css" role="php" baseinstalldir="xprof"/>
   <file name="viewer/styles/tables.css" role="php" baseinstalldir="xprof"/>
   <file name="viewer/tsconfig.json" role="php" baseinstalldir="xprof"/>
   <file name="viewer/views/cells.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/views/details.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/views/findings.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/views/flame.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/views/frames.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/views/functions.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/views/graph.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/views/header.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/views/help.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/views/memory.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/views/state.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/views/summary.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/views/timeline.js" role="php" baseinstalldir="xprof"/>
   <file name="viewer/views/waiting.js" role="php" baseinstalldir="xprof"/>
   <file name="xprof.c" role="src"/>
   <file name="xprof.stub.php" role="src"/>
  </dir>
 </contents>
 <dependencies>
  <required>
   <php>
    <min>8.1.0</min>
   </php>
   <pearinstaller>
    <min>1.10.0</min>
   </pearinstaller>
  </required>
 </dependencies>
 <providesextension>xprof</providesextension>
 <extsrcrelease/>
</package>

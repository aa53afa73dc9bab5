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
   <file name="config.m4" role="src"/>
   <file name="config.w32" role="src"/>
   <file name="docs/development.md" role="doc"/>
   <file name="php_xprof.h" role="src"/>
   <file name="src/api/allowance.c" role="src"/>
   <file name="src/api/allowance.h" role="src"/>
   <file name="src/api/clock.c" role="src"/>
   <file name="src/api/clock.h" role="src"/>
   <file name="src/api/edges.c" role="src"/>
   <file name="src/api/edges.h" role="src"/>
   <file name="src/api/functions.c" role="src"/>
   <file name="src/api/info.c" role="src"/>
   <file name="src/api/info.h" role="src"/>
   <file name="src/api/options.c" role="src"/>
   <file name="src/api/options.h" role="src"/>
   <file name="src/api/request.c" role="src"/>
   <file name="src/api/request.h" role="src"/>
   <file name="src/api/session.c" role="src"/>
   <file name="src/api/session.h" role="src"/>
   <file name="src/api/settings.c" role="src"/>
   <file name="src/api/settings.h" role="src"/>
   <file name="src/api/xprof_arginfo.h" role="src"/>
   <file name="src/engine/bailout.h" role="src"/>
   <file name="src/engine/calls.c" role="src"/>
   <file name="src/engine/calls.h" role="src"/>
   <file name="src/engine/compat.h" role="src"/>
   <file name="src/engine/compile.c" role="src"/>
   <file name="src/engine/compile.h" role="src"/>
   <file name="src/engine/context.c" role="src"/>
   <file name="src/engine/context.h" role="src"/>
   <file name="src/engine/engine.c" role="src"/>
   <file name="src/engine/engine.h" role="src"/>
   <file name="src/engine/hook.c" role="src"/>
   <file name="src/engine/hook.h" role="src"/>
   <file name="src/engine/names.c" role="src"/>
   <file name="src/engine/names.h" role="src"/>
   <file name="src/engine/observer.c" role="src"/>
   <file name="src/engine/observer.h" role="src"/>
   <file name="src/engine/pin.c" role="src"/>
   <file name="src/engine/pin.h" role="src"/>
   <file name="src/engine/proxy.c" role="src"/>
   <file name="src/engine/proxy.h" role="src"/>
   <file name="src/engine/side_stack.c" role="src"/>
   <file name="src/engine/side_stack.h" role="src"/>
   <file name="src/engine/symbols.c" role="src"/>
   <file name="src/engine/symbols.h" role="src"/>
   <file name="src/platform/linux.c" role="src"/>
   <file name="src/platform/os.h" role="src"/>
   <file name="src/platform/posix.c" role="src"/>
   <file name="src/platform/stack.c" role="src"/>
   <file name="src/platform/stack.h" role="src"/>
   <file name="src/platform/tsc.c" role="src"/>
   <file name="src/platform/tsc.h" role="src"/>
   <file name="src/platform/windows.c" role="src"/>
   <file name="src/profile/meta.c" role="src"/>
   <file name="src/profile/meta.h" role="src"/>
   <file name="src/profile/metric.c" role="src"/>
   <file name="src/profile/metric.h" role="src"/>
   <file name="src/profile/profile.c" role="src"/>
   <file name="src/profile/profile.h" role="src"/>
   <file name="src/profile/table.c" role="src"/>
   <file name="src/profile/table.h" role="src"/>
   <file name="src/profile/text.c" role="src"/>
   <file name="src/profile/text.h" role="src"/>
   <file name="src/record/finish.c" role="src"/>
   <file name="src/record/lookup.c" role="src"/>
   <file name="src/record/meters.c" role="src"/>
   <file name="src/record/meters.h" role="src"/>
   <file name="src/record/recorder.c" role="src"/>
   <file name="src/record/recorder.h" role="src"/>
   <file name="src/record/stack.c" role="src"/>
   <file name="src/record/store.c" role="src"/>
   <file name="src/record/store.h" role="src"/>
   <file name="tests/api/called-before-enable.phpt" role="test"/>
   <file name="tests/api/enable-in-helper.phpt" role="test"/>
   <file name="tests/api/first-enable-wins.phpt" role="test"/>
   <file name="tests/api/ignored-functions.phpt" role="test"/>
   <file name="tests/engine/fatal-error.phpt" role="test"/>
   <file name="tests/engine/fibers.phpt" role="test"/>
   <file name="tests/engine/generator.phpt" role="test"/>
   <file name="tests/limits/deep-recursion.phpt" role="test"/>
   <file name="tests/limits/edges-after-out-of-memory.phpt" role="test"/>
   <file name="tests/metrics/cpu-and-wall.phpt" role="test"/>
   <file name="tests/metrics/own-memory.phpt" role="test"/>
   <file name="tests/names/long-names.phpt" role="test"/>
   <file name="tests/names/magic-calls.phpt" role="test"/>
   <file name="tests/names/nameless-code.phpt" role="test"/>
   <file name="tests/property/Log.inc" role="test"/>
   <file name="tests/property/ProgramWriter.inc" role="test"/>
   <file name="tests/property/check.inc" role="test"/>
   <file name="tests/property/configured-hook.phpt" role="test"/>
   <file name="tests/property/observer-hook.phpt" role="test"/>
   <file name="tests/property/seeds.inc" role="test"/>
   <file name="tests/show.inc" role="test"/>
   <file name="tests/threads/cpu-is-per-thread.phpt" role="test"/>
   <file name="tests/threads/enable-is-per-thread.phpt" role="test"/>
   <file name="tests/threads/host.c" role="test"/>
   <file name="tests/threads/separate-profiles.phpt" role="test"/>
   <file name="tests/threads/skipif.inc" role="test"/>
   <file name="tests/threads/threads.inc" role="test"/>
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

--TEST--
An automatic profile runs from compiling the script to its last destructor and output handler
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

[$profile] = profiles_in(run_saving(['xprof.auto_start=1', 'xprof.flags=no_builtins'], '
    class Last { function __destruct() { leaf(); } }
    function at_shutdown() { leaf(); }
    function filter($output) { leaf(); return $output; }
    $last = new Last();
    register_shutdown_function("at_shutdown");
    ob_start("filter");
'));
show(array_filter($profile->edges(), fn ($edge) => str_starts_with($edge, 'main()'), ARRAY_FILTER_USE_KEY));
?>
--EXPECT--
main() 1
main()==>Last::__destruct 1
main()==>at_shutdown 1
main()==>filter 1
main()==>load::script.php 1
main()==>run_init::script.php 1

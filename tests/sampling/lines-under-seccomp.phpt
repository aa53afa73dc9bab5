--TEST--
Under a seccomp filter, as in Docker, the lines of a generator and of a fiber get their own time
--EXTENSIONS--
ffi
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(PHP_OS !== 'Linux' || !in_array(php_uname('m'), ['x86_64', 'aarch64']), 'needs Linux on x86-64 or arm64');
skip_under_valgrind();
?>
--INI--
ffi.enable=1
--FILE--
<?php
/** From now on, this process is killed if it calls process_vm_readv(). */
function install_filter(): void
{
    $libc = FFI::cdef('
        typedef struct { uint16_t code; uint8_t if_true, if_false; uint32_t operand; } instruction;
        typedef struct { unsigned short length; instruction *code; } program;
        int prctl(int, unsigned long, void *, unsigned long, unsigned long);
    ');
    [$load_number, $jump_if_equal, $return, $kill, $allow] = [0x20, 0x15, 0x06, 0x80000000, 0x7fff0000];
    $code = pack('SCCL', $load_number, 0, 0, 0) . pack('SCCL', $jump_if_equal, 0, 1, php_uname('m') === 'x86_64' ? 310 : 270)
        . pack('SCCL', $return, 0, 0, $kill) . pack('SCCL', $return, 0, 0, $allow);
    FFI::memcpy($instructions = $libc->new('instruction[4]'), $code, strlen($code));
    $program = $libc->new('program');
    [$program->length, $program->code] = [4, FFI::addr($instructions[0])];
    [$set_no_new_privileges, $set_seccomp, $filter_mode] = [38, 22, 2];
    var_dump($libc->prctl($set_no_new_privileges, 1, null, 0, 0), $libc->prctl($set_seccomp, $filter_mode, FFI::addr($program), 0, 0));
}

install_filter();
require __DIR__ . '/lines-in-generator.inc';
?>
--EXPECT--
int(0)
int(0)
generate: $GLOBALS['same'] = $list == $twin;
compare: $GLOBALS['same'] = $list == $twin;
call: callee($list, $twin);

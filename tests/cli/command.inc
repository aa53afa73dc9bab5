<?php

require_once dirname(__DIR__) . '/child.inc';
require_once __DIR__ . '/profile.inc';

const XPROF = __DIR__ . '/../../bin/xprof';

// A thread-safe PHP only pretends to change directory, so each child is told where to start.
chdir(scratch());
array_map(putenv(...), ['COLUMNS', 'NO_COLOR', 'XPROF', 'XPROF_EXTENSION', 'XPROF_PUSH_TOKEN', 'TERM=xterm']);

/** The settings that give a child those of these extensions that are shared here. */
function shared(string ...$names): array
{
    $files = array_map(fn ($name) => ini_get('extension_dir') . "/$name.so", $names);
    return array_map(fn ($file) => "extension=$file", array_filter($files, is_file(...)));
}

function xprof_command(array $arguments, array $settings = []): array
{
    return php_command([...shared('posix', 'pcntl'), ...$settings], XPROF, ...$arguments);
}

/** A process whose output and errors go to files, so that it never waits for a reader. */
final class Process
{
    public $input;
    public string $out = '';
    public string $err = '';
    /** The exit status, or `signal N`. */
    public int|string $status;
    private $process;
    private array $files;

    public function __construct(array $command, array $environment = [])
    {
        $this->files = [1 => tmpfile(), 2 => tmpfile()];
        $streams = [['pipe', 'r']] + $this->files;
        $this->process = proc_open($command, $streams, $pipes, getcwd(), $environment + getenv());
        $this->input = $pipes[0];
    }

    public function isRunning(): bool
    {
        // Before PHP 8.3, only the first look after the end has the status.
        if (!isset($this->status) && !($state = proc_get_status($this->process))['running']) {
            $this->status = $state['signaled'] ? "signal {$state['termsig']}" : $state['exitcode'];
        }
        return !isset($this->status);
    }

    public function waitFor(string $output): self
    {
        $file = stream_get_meta_data($this->files[1])['uri'];
        while (!str_contains(file_get_contents($file), $output) && $this->isRunning()) {
            usleep(2000);
        }
        return $this;
    }

    public function signal(int $signal): self
    {
        proc_terminate($this->process, $signal);
        return $this;
    }

    public function finish(string $input = ''): self
    {
        fwrite($this->input, $input);
        fclose($this->input);
        while ($this->isRunning()) {
            usleep(2000);
        }
        [$this->out, $this->err] = array_map(
            fn ($file) => file_get_contents(stream_get_meta_data($file)['uri']),
            array_values($this->files),
        );
        return $this;
    }

    /** The output, the errors with `! ` before each line, and the status unless it is 0. */
    public function __toString(): string
    {
        return $this->out . preg_replace('/^(?=.)/m', '! ', $this->err) . ($this->status ? "($this->status)\n" : '');
    }
}

function xprof(string ...$arguments): Process
{
    return (new Process(xprof_command($arguments)))->finish();
}

function xprof_json(string ...$arguments): array
{
    return json_decode(xprof(...$arguments, ...['--json'])->out, true, flags: JSON_THROW_ON_ERROR);
}

/** What a command prints on a terminal of this width. */
function on_terminal(array $command, int $columns = 80, array $environment = []): string
{
    $command = ['sh', '-c', "stty cols $columns && exec \"\$@\"", 'sh', ...$command];
    $process = proc_open($command, [['pty'], ['pty'], ['pty']], $pipes, getcwd(), $environment + getenv());
    $output = @stream_get_contents($pipes[1]);
    proc_close($process);
    return str_replace("\r\n", "\n", $output);
}

/** One section of a summary: from its heading to the next empty line. */
function section(string $output, string $heading): string
{
    $pattern = '/^' . preg_quote($heading, '/') . '.*\n(.+\n)*/m';
    return preg_match($pattern, $output, $match) ? $match[0] : "(no such section)\n";
}

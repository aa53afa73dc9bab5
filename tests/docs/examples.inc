<?php

use Xprof\Cli\Input\Arguments;
use Xprof\Cli\UsageError;

require_once __DIR__ . '/pages.inc';
require_once __DIR__ . '/../cli/command.inc';
require_once ROOT . '/cli/autoload.php';

const NOT_OURS = '/^(apt|phpize|make|install|systemctl|curl) /';

/** @return list<array{string, string}> the language and the text of each block of code */
function blocks(string $page): array
{
    preg_match_all('/^```(\w*)\n(.*?)^```/ms', file_get_contents(ROOT . "/$page"), $blocks, PREG_SET_ORDER);
    return array_map(fn (array $block): array => array_slice($block, 1), $blocks);
}

/** Follows the examples of one page, in a folder that has what they take for granted. */
final class Reader
{
    private string $folder;

    public function __construct()
    {
        $php = php_command([...shared('posix', 'pdo', 'pdo_sqlite', 'tokenizer'), 'xprof.xhprof_compat=1']);
        $settings = preg_grep('/=/', array_slice($php, 1));
        $this->folder = scratch([
            'ini/php.ini' => implode("\n", $settings),
            'bin/xprof' => "#!/bin/sh\nexec '$php[0]' '" . XPROF . "' \"\$@\"",
            'vendor/bin/phpunit' => "#!/usr/bin/env php\n<?php require '" . __DIR__ . "/program.inc'; run_tests();",
            'php.ini' => '',
            '5f1e2d3c4b5a6.shop.xhprof' => serialize(['main()' => ['ct' => 1, 'wt' => 9]]),
        ]);
        chdir($this->folder);
        symlink($php[0], 'bin/php');
        symlink(ROOT . '/examples', 'examples');
        chmod('bin/xprof', 0700);
        chmod('vendor/bin/phpunit', 0700);
        array_map(mkdir(...), ['spool', 'before', 'after', 'web1', 'web2']);
        foreach ([9, 1, 1, 1, 1] as $run => $ms) {
            self::record("spool/$run.xprof", '/orders/{order}', $ms, $run < 3 ? '41' : '42');
        }
        self::record('web1/1.xprof', '/cart', 0, '41');
        foreach (['web2/1.xprof', 'before/1.xprof', 'after/1.xprof', 'app.xprof'] as $path) {
            self::record($path, '/cart', 0);
        }
    }

    /** @return iterable<string, string> what went wrong with each example of the block, or '' */
    public function follow(string $language, string $code): iterable
    {
        $code = str_replace('/var/spool/xprof', "$this->folder/spool", $code);
        return match ($language) {
            '', 'json' => [], // output, and the file that profile.phpt loads
            'sh' => $this->commands(explode("\n", trim($code))),
            'console' => $this->commands(preg_filter('/^\$ /', '', explode("\n", $code))),
            'yaml' => $this->commands(preg_filter('~^ *- run: tools/xprof/bin/~', '', explode("\n", $code))),
            'php' => $this->php($code),
            'ini' => $this->ini($code),
            default => new ArrayIterator([$code => "there is no rule for $language"]),
        };
    }

    private static function record(string $path, string $route, int $ms, string $release = '42'): void
    {
        xprof_enable(XPROF_FLAGS_STACKS, ['labels' => ['route' => $route, 'release' => $release]]);
        usleep($ms * 1000);
        xprof_stop()->save($path);
    }

    private function commands(array $lines): Generator
    {
        $script = [];
        foreach (preg_replace('/^sudo (-u \S+ )?/', '', $lines) as $line) {
            if (preg_match('/^xprof (serve|attach|push) (.*)/', $line, $match)) {
                yield $line => $this->parse($match[1], $match[2]);
            } elseif (preg_match('~^\./dev (\S+)~', $line, $match)) {
                yield $line => is_file(ROOT . "/tools/$match[1].sh") ? '' : 'there is no such command';
            } elseif (!preg_match(NOT_OURS, $line)) {
                // The script's own status is that of `run`, and this one is meant to fail.
                $script[] = str_contains($line, 'out-of-memory.php') ? "$line || [ \$? = 255 ]" : $line;
            }
        }
        $run = $this->shell(implode("\n", $script));
        yield implode("\n", $script) => $run->status === 0 ? '' : (string) $run;
    }

    private function parse(string $name, string $arguments): string
    {
        $command = new ('Xprof\Cli\Command\\' . ucfirst($name) . 'Command')();
        try {
            Arguments::parse($command->usage(), explode("\n", trim($this->shell("printf '%s\\n' $arguments")->out)));
            return '';
        } catch (UsageError $error) {
            return $error->getMessage();
        }
    }

    private function php(string $code): Generator
    {
        file_put_contents('block.php', "<?php $code");
        $program = __DIR__ . '/program.inc';
        $strictly = '-d display_errors=stderr -d error_reporting=-1';
        $run = $this->shell("php $strictly -d auto_prepend_file='$program' block.php");
        yield $code => $run->status === 0 && $run->err === '' ? '' : (string) $run;
    }

    private function ini(string $code): Generator
    {
        $settings = parse_ini_string($code);
        unset($settings['extension']);
        // The tests' PHP loads the extension by its path.
        file_put_contents('ini/z.ini', preg_replace('/^extension = xprof$/m', '', $code));
        file_put_contents('names.php', '<?php foreach (array_slice($argv, 1) as $name) '
            . 'echo ini_get($name) === false ? "there is no $name" : "";');
        $run = $this->shell('php names.php ' . implode(' ', array_keys($settings)));
        unlink('ini/z.ini');
        yield $code => (string) $run;
    }

    private function shell(string $script): Process
    {
        return (new Process(['sh', '-ec', $script], [
            'PATH' => "$this->folder/bin:" . getenv('PATH'),
            'PHPRC' => $this->folder,
            'PHP_INI_SCAN_DIR' => "$this->folder/ini",
            'TMPDIR' => $this->folder,
        ]))->finish();
    }
}

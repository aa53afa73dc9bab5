<?php

declare(strict_types=1);

namespace Xprof\Cli\Input;

use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;

/** Prints `xprof --help` and `xprof COMMAND --help`. */
final class Help
{
    /** @param array<string, Usage> $usages by the command's name */
    public static function overview(array $usages, Output $out): void
    {
        $out->line('xprof finds the functions that make a PHP program slow, or fill its memory.');
        $out->heading('Usage');
        $out->line('  xprof COMMAND [OPTION...] [ARGUMENT...]');
        $out->heading('Commands');
        foreach ($usages as $name => $usage) {
            $out->paragraph($usage->summary, '  ' . $out->paint(str_pad($name, 9), Style::Accent));
            $out->line(str_repeat(' ', 11) . $out->paint(array_key_first($usage->examples), Style::Faint));
        }
        $out->line();
        $out->line('`xprof COMMAND --help` says more; `xprof --version` prints the version.');
    }

    public static function command(string $name, Usage $usage, Output $out): void
    {
        $required = array_map(
            static fn (Option $option) => ($option->short === null ? "--$option->name" : "-$option->short")
                . " $option->value",
            array_filter($usage->options, static fn (Option $option) => $option->required),
        );
        $out->paragraph("xprof $name: $usage->summary");
        $out->heading('Usage');
        $out->line('  ' . implode(' ', ['xprof', $name, '[OPTION...]', ...$required, ...$usage->operands]));
        foreach (array_filter(explode("\n\n", $usage->details)) as $paragraph) {
            $out->line();
            $out->paragraph(strtr($paragraph, "\n", ' '), '  ');
        }

        $out->heading('Options');
        $width = max([0, ...array_map(static fn (Option $option) => strlen($option->signature()), $usage->options)]);
        foreach ($usage->options as $option) {
            $signature = $out->paint(str_pad($option->signature(), $width), Style::Accent);
            $out->paragraph($option->help, "  $signature  ");
        }

        $out->heading('Examples');
        foreach ($usage->examples as $command => $effect) {
            $out->line('  ' . $out->paint($command, Style::Accent));
            $out->paragraph($effect, '      ');
        }
    }
}

<?php

declare(strict_types=1);

namespace Xprof\Cli\Terminal;

use Xprof\Cli\Failure;
use Xprof\Cli\Text\Text;

/** A stream that may be a terminal. Text from a profile or a user goes through Text::clean() or paragraph() first. */
final class Output
{
    public readonly bool $isTerminal;
    private readonly bool $hasColour;
    private ?int $width = null;

    /**
     * @param resource $stream
     * @param bool $isEssential whether a failed write ends the command
     */
    public function __construct(private readonly mixed $stream, private readonly bool $isEssential)
    {
        $this->isTerminal = stream_isatty($stream) && getenv('TERM') !== 'dumb';
        $this->hasColour = $this->isTerminal && (string) getenv('NO_COLOR') === ''
            && (!function_exists('sapi_windows_vt100_support') || sapi_windows_vt100_support($stream, true));
    }

    public function write(string $bytes): void
    {
        if (@fwrite($this->stream, $bytes) === strlen($bytes) || !$this->isEssential) {
            return;
        }
        throw str_contains(Failure::lastReason(), 'errno=32 ')
            ? new OutputClosed()
            : Failure::ofLastError('cannot write the output');
    }

    public function line(string $line = ''): void
    {
        $this->write("$line\n");
    }

    public function heading(string $text): void
    {
        $this->line("\n" . $this->paint(Text::clean($text), Style::Strong));
    }

    /** Cleans and wraps the text. The lead, which may be painted, starts the first line and indents the others. */
    public function paragraph(string $text, string $lead = '', Style $style = Style::Plain): void
    {
        $indent = Text::width((string) preg_replace('/\e\[\d*m/', '', $lead));
        foreach (Text::wrap(Text::clean($text), max(20, $this->width() - $indent)) as $line) {
            $this->line($lead . $this->paint($line, $style));
            $lead = str_repeat(' ', $indent);
        }
    }

    public function note(string $text): void
    {
        $this->paragraph($text, $this->paint('Note:', Style::Warning) . ' ');
    }

    /** One line, whatever its length. */
    public function error(string $message): void
    {
        $this->line($this->paint('xprof:', Style::Bad) . ' ' . Text::clean($message));
    }

    /** All ASCII, so that no control character gets through; bytes that are not UTF-8 become U+FFFD. */
    public function json(mixed $value): void
    {
        $flags = JSON_PRETTY_PRINT | JSON_UNESCAPED_SLASHES | JSON_INVALID_UTF8_SUBSTITUTE | JSON_THROW_ON_ERROR;
        $this->line(str_replace("\x7f", '\u007f', json_encode($value, $flags)));
    }

    public function paint(string $text, Style $style): string
    {
        return $this->hasColour && $style !== Style::Plain && $text !== '' ? "\e[{$style->value}m$text\e[0m" : $text;
    }

    /** COLUMNS, else the terminal's. A file or a pipe has no edge, so names reach grep whole. */
    public function width(): int
    {
        $columns = (int) getenv('COLUMNS');
        return $this->width ??= $columns > 0 ? $columns : ($this->isTerminal ? $this->askTerminal() : PHP_INT_MAX);
    }

    private function askTerminal(): int
    {
        $streams = [$this->stream, ['pipe', 'w'], ['null']];
        $stty = function_exists('proc_open') ? @proc_open(['stty', 'size'], $streams, $pipes) : false;
        if ($stty === false || !isset($pipes[1])) {
            return 80;
        }
        $size = explode(' ', (string) stream_get_contents($pipes[1]));
        proc_close($stty);
        return (int) ($size[1] ?? 0) ?: 80;
    }
}

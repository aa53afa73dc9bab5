<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Cli\Failure;

/** The store's secret. It comes from the environment, since other users can read a command line. */
final class Token
{
    public const VARIABLE = 'XPROF_PUSH_TOKEN';

    private function __construct(public readonly string $text)
    {
    }

    public static function fromEnvironment(): ?self
    {
        $text = trim((string) getenv(self::VARIABLE));
        if (preg_match('/[\x00-\x1F\x7F]/', $text) === 1) {
            throw new Failure(self::VARIABLE . ' holds a line break or another control character; take it out');
        }
        return $text === '' ? null : new self($text);
    }

    /** @return array<string, string> Basic for `USER:PASSWORD`, else Bearer */
    public function header(): array
    {
        $isPair = str_contains($this->text, ':');
        return ['Authorization' => $isPair ? 'Basic ' . base64_encode($this->text) : "Bearer $this->text"];
    }

    /** For what PHP or a server says, which may quote the request. */
    public function hideIn(string $message): string
    {
        return str_replace([$this->text, rawurlencode($this->text), base64_encode($this->text)], '***', $message);
    }
}

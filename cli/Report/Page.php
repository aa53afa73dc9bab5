<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Failure;
use Xprof\Cli\Installation;

/** One of the viewer's pages as a single HTML file: its style, its script and its data. */
final class Page
{
    private const ICON = 'data:image/svg+xml,%3Csvg xmlns=%22http://www.w3.org/2000/svg%22 viewBox=%220 0 16 16%22%3E'
        . '%3Cpath fill=%22%23e0542b%22 d=%22M0 1h16v4H0zM0 6h11v4H0zM0 11h6v4H0z%22/%3E%3C/svg%3E';

    /**
     * @param string $entry the script's name in viewer/dist/, where its style has the same name
     * @param array<string, mixed> $data its texts must have been through Text::clean()
     * @param bool $isServed whether the page may talk to the server it came from; otherwise it can make no request
     */
    public static function render(string $entry, array $data, bool $isServed): string
    {
        $style = self::bundle(basename($entry, '.js') . '.css');
        $script = self::bundle($entry);
        // Without `<` the data cannot end its element, nor open a comment in it.
        $json = json_encode($data, JSON_HEX_TAG | JSON_UNESCAPED_SLASHES | JSON_THROW_ON_ERROR);
        $policy = implode('; ', [
            "default-src 'none'",
            'script-src ' . self::hash($script),
            'style-src ' . self::hash($style),
            'img-src data:',
            ...($isServed ? ["connect-src 'self'"] : []),
            "base-uri 'none'",
            "form-action 'none'",
        ]);
        $icon = self::ICON;
        return <<<HTML
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="$policy">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>xprof</title>
            <link rel="icon" href="$icon">
            <style>$style</style>
            <div id="page"><noscript><p class="empty">This page needs JavaScript.</p></noscript></div>
            <script type="application/json" id="data">$json</script>
            <script type="module">$script</script>
            </html>

            HTML;
    }

    private static function bundle(string $name): string
    {
        $file = Installation::path("viewer/dist/$name");
        $source = @file_get_contents($file);
        if ($source === false) {
            throw new Failure("cannot read $file: " . Failure::lastReason() . '; install xprof again');
        }
        // A browser hashes the text with its line ends made `\n`, so they must be that already.
        return str_replace("\r", '', $source);
    }

    private static function hash(string $source): string
    {
        return "'sha256-" . base64_encode(hash('sha256', $source, true)) . "'";
    }
}

<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Analysis\Scope;
use Xprof\Cli\Counters;
use Xprof\Cli\Failure;
use Xprof\Cli\Loader;
use Xprof\Cli\Report\Page;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Text\Text;
use Xprof\Cli\View\MetricsPage;

/** The pages of `xprof serve`. */
final class Site
{
    private readonly Reports $reports;

    public function __construct(private readonly Directory $directory, private readonly Output $err)
    {
        $this->reports = new Reports($directory, $err);
    }

    public function answer(Request $request): Response
    {
        try {
            return match ($request->path) {
                '/' => $this->page('listing', $this->listing($request)->toArray()),
                '/list' => Response::json($this->listing($request)->toArray()),
                '/costs' => Response::json($this->directory->costs($request->values('file'))),
                '/outliers' => $this->outliers($request),
                '/report' => $this->reports->page($request),
                '/graph' => $this->reports->graph($request),
                '/metrics' => Response::metrics(MetricsPage::of(new Counters([$this->directory->path]))),
                default => throw new Refusal(404, 'There is no such page. The profiles are listed at /.'),
            };
        } catch (Refusal $refusal) {
            return $this->refuse($request, $refusal->status, $refusal->getMessage());
        } catch (Failure | \Xprof\Exception $error) {
            return $this->refuse($request, 422, $error->getMessage());
        } catch (\Throwable $error) {
            return $this->refuse($request, 500, "This is a bug in xprof, please report it: {$error->getMessage()}");
        }
    }

    private function listing(Request $request): Listing
    {
        [$runs, $leftOut] = $this->directory->headers($this->err);
        return new Listing($runs, $leftOut, $request);
    }

    private function outliers(Request $request): Response
    {
        $listing = $this->listing($request);
        $runs = $listing->members($request->value('group'));
        $search = Loader::outliers($runs, new Scope(), $listing->key, $listing->leftOut, $this->err);
        return $this->page('outliers', (new OutliersData($search))->toArray());
    }

    private function refuse(Request $request, int $status, string $message): Response
    {
        if ($request->wantsPage) {
            try {
                return $this->page('problem', ['problem' => Text::clean($message)], $status);
            } catch (Failure) {
                // The viewer's own files are missing, which the message then says.
            }
        }
        return Response::text($status, $message);
    }

    /** @param array<string, mixed> $data */
    private function page(string $kind, array $data, int $status = 200): Response
    {
        $data += ['kind' => $kind, 'directory' => Text::clean($this->directory->path)];
        return Response::html(Page::render('listing.js', $data, true), $status);
    }
}

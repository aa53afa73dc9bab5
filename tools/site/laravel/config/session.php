<?php

declare(strict_types=1);

// By default one request in fifty also sweeps old sessions, and so makes more calls than the others.
return ['lottery' => [0, 100]];

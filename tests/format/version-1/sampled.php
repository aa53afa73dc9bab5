<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$profile = Profile::load(sample_path('sampled'));
rows($profile->functions());
rows($profile->nodes());
rows($profile->samples());
?>

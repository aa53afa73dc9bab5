<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$profile = Profile::load(sample_path());
$meta = $profile->meta();
rows(array_filter($meta, 'is_scalar'));
rows(array_filter($meta, 'is_array'));
rows($profile->functions());
stacks($profile);
rows($profile->edges());
?>

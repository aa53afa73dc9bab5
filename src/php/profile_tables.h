/* The methods of Xprof\Profile that return Xprof\Rows. xprof.stub.php has the shapes of the rows. */

#ifndef XPROF_PHP_PROFILE_TABLES_H
#define XPROF_PHP_PROFILE_TABLES_H

void xprof_profile_tables_startup(void);

#endif

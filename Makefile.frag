# `make install` also puts the xprof command in $(prefix)/bin. The command looks for its parts in ../share/xprof.
XPROF_BIN = $(INSTALL_ROOT)$(prefix)/bin
XPROF_SHARE = $(INSTALL_ROOT)$(prefix)/share/xprof

install: install-xprof-command

install-xprof-command:
	@echo "Installing the xprof command:     $(XPROF_BIN)/xprof"
	@echo "Installing its files:             $(XPROF_SHARE)/"
	@umask 022 && mkdir -p "$(XPROF_BIN)" "$(XPROF_SHARE)"
	@rm -f "$(XPROF_BIN)/xprof"
	@rm -rf "$(XPROF_SHARE)/cli" "$(XPROF_SHARE)/viewer"
	@cp -R "$(srcdir)/cli" "$(srcdir)/prepend.php" "$(srcdir)/xprof.ini" "$(XPROF_SHARE)"
	@mkdir "$(XPROF_SHARE)/viewer" && cp -R "$(srcdir)/viewer/dist" "$(XPROF_SHARE)/viewer"
	@chmod -R u=rwX,go=rX "$(XPROF_SHARE)"
	@cp "$(srcdir)/bin/xprof" "$(XPROF_BIN)/xprof"
	@chmod 755 "$(XPROF_BIN)/xprof"

uninstall:
	rm -f "$(INSTALL_ROOT)$(EXTENSION_DIR)/xprof.so" "$(XPROF_BIN)/xprof"
	rm -rf "$(XPROF_SHARE)"

.PHONY: install-xprof-command uninstall

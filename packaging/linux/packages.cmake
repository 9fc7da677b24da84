# SPDX-License-Identifier: GPL-3.0-or-later
set(id org.lagwarden.Lagwarden)
set(data ${CMAKE_INSTALL_DATADIR})

configure_file(linux/${id}.metainfo.xml.in ${id}.metainfo.xml @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${id}.metainfo.xml DESTINATION ${data}/metainfo COMPONENT window)
install(FILES linux/${id}.desktop DESTINATION ${data}/applications COMPONENT window)
install(FILES linux/${id}.xml DESTINATION ${data}/mime/packages COMPONENT window)
install(FILES linux/lagwarden-watch@.service DESTINATION lib/systemd/system COMPONENT cli)
install(FILES linux/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT cli)
install(FILES ../resources/icons/lagwarden.svg RENAME ${id}.svg
    DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT window)
foreach(size 16 32 48 256)
    install(FILES ../resources/icons/${size}.png RENAME ${id}.png
        DESTINATION ${data}/icons/hicolor/${size}x${size}/apps COMPONENT window)
endforeach()

set(pages ${CMAKE_CURRENT_BINARY_DIR}/lagwarden.1.gz ${CMAKE_CURRENT_BINARY_DIR}/lagwarden-cli.1.gz)
add_custom_command(OUTPUT ${pages} DEPENDS linux/man-pages.sh lagwarden lagwarden-cli
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/linux/man-pages.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${LAGWARDEN_RELEASE_DATE})
add_custom_target(man-pages ALL DEPENDS ${pages})
list(POP_FRONT pages window_page)
install(FILES ${window_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT window)
install(FILES ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT cli)

# Each shell loads these by the name of the program. Debian's zsh has a folder of its own for them.
set(completions ${PROJECT_SOURCE_DIR}/resources/completions)
foreach(program lagwarden lagwarden-cli)
    install(FILES ${completions}/bash RENAME ${program} DESTINATION ${data}/bash-completion/completions COMPONENT cli)
    install(FILES ${completions}/fish RENAME ${program}.fish DESTINATION ${data}/fish/vendor_completions.d COMPONENT cli)
endforeach()
foreach(folder site-functions vendor-completions)
    install(FILES ${completions}/zsh RENAME _lagwarden DESTINATION ${data}/zsh/${folder} COMPONENT cli)
endforeach()

install(CODE "
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${CMAKE_CURRENT_SOURCE_DIR}/linux/bundle.sh\"
        \"${QT6_INSTALL_PREFIX}\" \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\")"
    COMPONENT bundle EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB RPM TGZ TXZ)
set(CPACK_THREADS 0)
set(CPACK_PACKAGE_FILE_NAME lagwarden-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(description "Shows which consumer groups are behind, why, when their backlog will drain
and when data will be lost. Guarded wizards reset offsets and apply other
remedies. It needs no server, and has a command line as well as a window.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
string(REPLACE x86_64 amd64 architecture ${CMAKE_SYSTEM_PROCESSOR})
string(REPLACE aarch64 arm64 CPACK_DEBIAN_PACKAGE_ARCHITECTURE ${architecture})
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION ${description})
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.28), ca-certificates, tzdata")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fontconfig-config, openssh-client, xkb-data")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, gnome-keyring, krb5-user")

set(CPACK_RPM_FILE_NAME RPM-DEFAULT)
set(CPACK_RPM_PACKAGE_NAME lagwarden)
set(CPACK_RPM_PACKAGE_LICENSE GPL-3.0-or-later)
set(CPACK_RPM_PACKAGE_DESCRIPTION ${description})
set(CPACK_RPM_PACKAGE_RELOCATABLE OFF)
# The libraries that come with it must neither be offered to other packages nor asked of them.
set(CPACK_RPM_PACKAGE_AUTOREQPROV no)
set(CPACK_RPM_PACKAGE_REQUIRES "glibc >= 2.28, ca-certificates, tzdata")
# RHEL 8's rpm can unpack gzip, and the files are already stripped.
set(CPACK_RPM_SPEC_MORE_DEFINE "%define _binary_payload w6.gzdio
%define _build_id_links none
%define __os_install_post %{nil}")
# These folders belong to the system.
set(shared_folders lib/systemd lib/systemd/system)
foreach(folder applications bash-completion bash-completion/completions fish fish/vendor_completions.d
        man man/man1 metainfo mime mime/packages zsh zsh/site-functions icons icons/hicolor)
    list(APPEND shared_folders share/${folder})
endforeach()
foreach(size 16x16 32x32 48x48 256x256 scalable)
    list(APPEND shared_folders share/icons/hicolor/${size} share/icons/hicolor/${size}/apps)
endforeach()
list(TRANSFORM shared_folders PREPEND /usr/ OUTPUT_VARIABLE CPACK_RPM_EXCLUDE_FROM_AUTO_FILELIST_ADDITION)

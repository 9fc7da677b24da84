# SPDX-License-Identifier: GPL-3.0-or-later
# Builds the QCustomPlot in SOURCE as a static library, under the name that Debian gives it.
cmake_minimum_required(VERSION 3.22)
project(QCustomPlotQt6 LANGUAGES CXX)

find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport)
add_library(QCustomPlotQt6 STATIC ${SOURCE}/qcustomplot.cpp ${SOURCE}/qcustomplot.h)
set_target_properties(QCustomPlotQt6 PROPERTIES AUTOMOC ON)
target_compile_options(QCustomPlotQt6 PRIVATE -w $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
target_include_directories(QCustomPlotQt6 INTERFACE $<INSTALL_INTERFACE:include>)
target_link_libraries(QCustomPlotQt6 PUBLIC Qt6::Widgets Qt6::PrintSupport)

install(TARGETS QCustomPlotQt6 EXPORT QCustomPlotQt6Config)
install(EXPORT QCustomPlotQt6Config NAMESPACE QCustomPlotQt6:: DESTINATION lib/cmake/QCustomPlotQt6)
install(FILES ${SOURCE}/qcustomplot.h TYPE INCLUDE)

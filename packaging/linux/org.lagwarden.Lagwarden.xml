<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lagwarden-incident">
    <comment>Lagwarden recording</comment>
    <comment xml:lang="zh_CN">Lagwarden 录制文件</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.lagwarden.Lagwarden"/>
    <glob pattern="*.lwi"/>
  </mime-type>
</mime-info>

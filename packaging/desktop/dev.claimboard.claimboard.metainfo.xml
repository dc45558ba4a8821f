<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>dev.claimboard.claimboard</id>
  <name>Claimboard</name>
  <summary>Dashboard for Kubernetes Dynamic Resource Allocation</summary>
  <summary xml:lang="de">Übersicht für die dynamische Ressourcenzuweisung in Kubernetes</summary>
  <summary xml:lang="zh-CN">Kubernetes 动态资源分配仪表板</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0</project_license>
  <description>
    <p>
      Claimboard shows every device in a Kubernetes cluster, says whether a claim will fit before it is submitted, and
      says why a pod is stuck. It opens live clusters, saved snapshots and a demo cluster.
    </p>
  </description>
  <launchable type="desktop-id">claimboard.desktop</launchable>
  <provides>
    <binary>claimboard</binary>
    <binary>kubectl-claimboard</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>

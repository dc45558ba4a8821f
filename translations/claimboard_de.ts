<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Action</name>
    <message>
        <source>Cordon</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Cordon %1?</source>
        <translation>%1 sperren?</translation>
    </message>
    <message>
        <source>No new pod is scheduled there. Those that it has keep running.</source>
        <translation>Dort wird kein neuer Pod mehr eingeplant. Die vorhandenen laufen weiter.</translation>
    </message>
    <message>
        <source>Cordoned %1 in %2.</source>
        <translation>%1 in %2 ist gesperrt.</translation>
    </message>
    <message>
        <source>Uncordon</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Uncordon %1?</source>
        <translation>%1 entsperren?</translation>
    </message>
    <message>
        <source>Pods can be scheduled there again.</source>
        <translation>Dort können wieder Pods eingeplant werden.</translation>
    </message>
    <message>
        <source>Uncordoned %1 in %2.</source>
        <translation>%1 in %2 ist entsperrt.</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Drain %1?</source>
        <translation>%1 leeren?</translation>
    </message>
    <message>
        <source>It is cordoned, and its pods are evicted as their disruption budgets allow. Static pods and those of DaemonSets stay.</source>
        <translation>Er wird gesperrt, und seine Pods werden verdrängt, soweit ihre Disruption Budgets es erlauben. Statische Pods und die von DaemonSets bleiben.</translation>
    </message>
    <message>
        <source>Drained %1 in %2.</source>
        <translation>%1 in %2 ist geleert.</translation>
    </message>
    <message>
        <source>Evict</source>
        <translation>Verdrängen</translation>
    </message>
    <message>
        <source>Evict %1?</source>
        <translation>%1 verdrängen?</translation>
    </message>
    <message>
        <source>It ends, if its disruption budget allows that.</source>
        <translation>Er endet, wenn sein Disruption Budget es erlaubt.</translation>
    </message>
    <message>
        <source>Evicted %1 in %2.</source>
        <translation>%1 in %2 wurde verdrängt.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Scale %1?</source>
        <translation>%1 skalieren?</translation>
    </message>
    <message>
        <source>An autoscaler or a deployment tool may change the number again.</source>
        <translation>Ein Autoscaler oder ein Deployment-Werkzeug kann die Zahl wieder ändern.</translation>
    </message>
    <message>
        <source>Scaled %1 in %2.</source>
        <translation>%1 in %2 wurde skaliert.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Restart %1?</source>
        <translation>%1 neu starten?</translation>
    </message>
    <message>
        <source>Its pods are replaced as in an update, and get new claims from their templates.</source>
        <translation>Die Pods werden wie bei einem Update ersetzt und bekommen neue Claims aus ihren Templates.</translation>
    </message>
    <message>
        <source>Began to restart %1 in %2.</source>
        <translation>Der Neustart von %1 in %2 hat begonnen.</translation>
    </message>
    <message>
        <source>Suspend</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Suspend %1?</source>
        <translation>%1 anhalten?</translation>
    </message>
    <message>
        <source>It makes no pods until it is resumed.</source>
        <translation>Bis zum Fortsetzen entstehen keine Pods.</translation>
    </message>
    <message>
        <source>Suspended %1 in %2.</source>
        <translation>%1 in %2 ist angehalten.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Resume %1?</source>
        <translation>%1 fortsetzen?</translation>
    </message>
    <message>
        <source>It makes its pods again.</source>
        <translation>Es entstehen wieder Pods.</translation>
    </message>
    <message>
        <source>Resumed %1 in %2.</source>
        <translation>%1 in %2 wird fortgesetzt.</translation>
    </message>
</context>
<context>
    <name>Admission</name>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read.</source>
        <translation>%1 hat sich seit dem Lesen geändert.</translation>
    </message>
    <message>
        <source>Load it again and repeat the change.</source>
        <translation>Laden Sie das Objekt neu und wiederholen Sie die Änderung.</translation>
    </message>
    <message>
        <source>%1 is invalid.</source>
        <translation>%1 ist ungültig.</translation>
    </message>
    <message>
        <source>This cluster does not serve %1 in %2.</source>
        <translation>Dieser Cluster bietet %1 nicht in %2 an.</translation>
    </message>
    <message>
        <source>The object names another namespace than %1.</source>
        <translation>Das Objekt nennt einen anderen Namespace als %1.</translation>
    </message>
    <message>
        <source>A new object must not have one.</source>
        <translation>Ein neues Objekt darf dieses Feld nicht haben.</translation>
    </message>
    <message>
        <source>%1 is still being deleted.</source>
        <translation>%1 wird noch gelöscht.</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>A custom resource takes no strategic merge patch.</source>
        <translation>Eine Custom Resource akzeptiert keinen Strategic Merge Patch.</translation>
    </message>
    <message>
        <source>The kind, name and namespace of %1 cannot be changed.</source>
        <translation>Art, Name und Namespace von %1 lassen sich nicht ändern.</translation>
    </message>
    <message>
        <source>Another object has this name now.</source>
        <translation>Diesen Namen hat jetzt ein anderes Objekt.</translation>
    </message>
    <message>
        <source>A sandbox has no subresource %1.</source>
        <translation>Eine Sandbox hat keine Subressource %1.</translation>
    </message>
    <message>
        <source>%1 cannot be deleted.</source>
        <translation>%1 kann nicht gelöscht werden.</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>Request %1 of claim %2</source>
        <translation>Anforderung %1 von Claim %2</translation>
    </message>
    <message>
        <source>Request %1</source>
        <translation>Anforderung %1</translation>
    </message>
    <message>
        <source>This evicts %1.</source>
        <translation>Das verdrängt %1.</translation>
    </message>
</context>
<context>
    <name>ApiClient</name>
    <message>
        <source>The certificate authority&apos;s file is empty.</source>
        <translation>Die Datei der Zertifizierungsstelle ist leer.</translation>
    </message>
    <message>
        <source>The server&apos;s answer cannot be read.</source>
        <translation>Die Antwort des Servers ist nicht lesbar.</translation>
    </message>
</context>
<context>
    <name>ApiPath</name>
    <message>
        <source>A name is required.</source>
        <translation>Ein Name ist erforderlich.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name in Kubernetes.</source>
        <translation>„%1“ ist in Kubernetes kein zulässiger Name.</translation>
    </message>
</context>
<context>
    <name>Attention</name>
    <message>
        <source>Pending</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>It fits, and the scheduler has yet to place it.</source>
        <translation>Er passt, und der Scheduler muss ihn noch platzieren.</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Hängt</translation>
    </message>
    <message numerus="yes">
        <source>%n more pod(s) of %1 (waits|wait) too.</source>
        <translation>
            <numerusform>%n weiterer Pod von %1 wartet ebenfalls.</numerusform>
            <numerusform>%n weitere Pods von %1 warten ebenfalls.</numerusform>
        </translation>
    </message>
    <message>
        <source>This has lasted for %1.</source>
        <translation>Bisherige Dauer: %1.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>About %1:</source>
        <translation>Zu %1:</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Handlungsbedarf</translation>
    </message>
    <message numerus="yes">
        <source>%n more pod(s) of %1 (is|are) stuck too.</source>
        <translation>
            <numerusform>%n weiterer Pod von %1 hängt ebenfalls.</numerusform>
            <numerusform>%n weitere Pods von %1 hängen ebenfalls.</numerusform>
        </translation>
    </message>
    <message>
        <source>Node %1: %2</source>
        <translation>Node %1: %2</translation>
    </message>
    <message>
        <source>Read the Log</source>
        <translation>Log lesen</translation>
    </message>
</context>
<context>
    <name>CardContent</name>
    <message>
        <source>Met</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Awaited</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>No failure</source>
        <translation>Kein Fehler</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>You cannot see all %1, so there may be more.</source>
        <translation>Sie sehen nicht alle %1, daher kann es weitere geben.</translation>
    </message>
    <message>
        <source>%1 (not found)</source>
        <translation>%1 (nicht gefunden)</translation>
    </message>
    <message>
        <source>The first %1 of %2</source>
        <translation>Die ersten %1 von %2</translation>
    </message>
    <message>
        <source>Admin access</source>
        <translation>Admin-Zugriff</translation>
    </message>
    <message>
        <source>Tolerates any taint</source>
        <translation>Toleriert jeden Taint</translation>
    </message>
    <message>
        <source>Tolerates %1</source>
        <translation>Toleriert %1</translation>
    </message>
    <message>
        <source>Did not fit</source>
        <translation>Passte nicht</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Nicht benötigt</translation>
    </message>
    <message>
        <source>All requests</source>
        <translation>Alle Anforderungen</translation>
    </message>
    <message>
        <source>%1 (not published)</source>
        <translation>%1 (nicht veröffentlicht)</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>A claim gets its devices when a pod that uses it is scheduled.</source>
        <translation>Ein Claim erhält seine Geräte, sobald ein Pod eingeplant wird, der ihn verwendet.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Node</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>Nutzer</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>Zugewiesen</translation>
    </message>
    <message>
        <source>Spec</source>
        <translation>Spec</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation>
            <numerusform>%n Anforderung</numerusform>
            <numerusform>%n Anforderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anforderung</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Device Class</source>
        <translation>Geräteklasse</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Selectors</source>
        <translation>Selektoren</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>A driver allocates this through %1. Its YAML has the rest.</source>
        <translation>Ein Treiber weist dies über %1 zu. Alles Weitere steht im YAML.</translation>
    </message>
    <message>
        <source>Of the rows of one request, the first that fits is taken.</source>
        <translation>Von den Zeilen einer Anforderung wird die erste genommen, die passt.</translation>
    </message>
    <message>
        <source>Constraints and Configuration</source>
        <translation>Constraints und Konfiguration</translation>
    </message>
    <message>
        <source>Applies To</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Share the same attribute</source>
        <translation>Gleicher Attributwert</translation>
    </message>
    <message>
        <source>Differ in the attribute</source>
        <translation>Verschiedene Attributwerte</translation>
    </message>
    <message>
        <source>Parameters for %1</source>
        <translation>Parameter für %1</translation>
    </message>
    <message>
        <source>Allocated Devices</source>
        <translation>Zugewiesene Geräte</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Beziehung</translation>
    </message>
    <message>
        <source>Holds it</source>
        <translation>Belegt ihn</translation>
    </message>
    <message>
        <source>Names it</source>
        <translation>Verweist darauf</translation>
    </message>
    <message>
        <source>No pod uses this claim.</source>
        <translation>Kein Pod verwendet diesen Claim.</translation>
    </message>
    <message>
        <source>Used By</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Claim</translation>
    </message>
    <message>
        <source>No pod or Deployment names this template.</source>
        <translation>Kein Pod und kein Deployment verweist auf dieses Template.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>kind and name</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>UID</source>
        <translation>UID</translation>
    </message>
    <message>
        <source>Creation Time</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Deletion Time</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>Finalizers</source>
        <translation>Finalizer</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>The events could not be read: %1</source>
        <translation>Die Ereignisse konnten nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Last Seen</source>
        <translation>Zuletzt gesehen</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>No recent events.</source>
        <translation>Keine aktuellen Ereignisse.</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Nicht verfügbar</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Tainted</source>
        <translation>Mit Taint</translation>
    </message>
    <message>
        <source>Partly held</source>
        <translation>Teilweise belegt</translation>
    </message>
    <message>
        <source>Overlapped</source>
        <translation>Überlappt</translation>
    </message>
    <message>
        <source>Perhaps free</source>
        <translation>Vielleicht frei</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Überholt</translation>
    </message>
    <message>
        <source>Incomplete: %1 of %2 slices</source>
        <translation>Unvollständig: %1 von %2 Slices</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Vollständig</translation>
    </message>
    <message>
        <source>Pool State</source>
        <translation>Pool-Zustand</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Erreichbar von</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Belegt von</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>This slice lists no device.</source>
        <translation>Dieser Slice führt kein Gerät auf.</translation>
    </message>
    <message>
        <source>Attributes of Every Device</source>
        <translation>Attribute aller Geräte</translation>
    </message>
    <message>
        <source>None: every device is in the class</source>
        <translation>Keine: Jedes Gerät gehört zur Klasse</translation>
    </message>
    <message>
        <source>In the Class</source>
        <translation>In der Klasse</translation>
    </message>
    <message>
        <source>No published device is in this class.</source>
        <translation>Kein veröffentlichtes Gerät gehört zu dieser Klasse.</translation>
    </message>
    <message>
        <source>You cannot see all claims, so fewer devices may be free.</source>
        <translation>Sie sehen nicht alle Claims, daher sind womöglich weniger Geräte frei.</translation>
    </message>
    <message>
        <source>No claim or template names this class.</source>
        <translation>Kein Claim und kein Template verweist auf diese Klasse.</translation>
    </message>
    <message>
        <source>No slice publishes a device for this node.</source>
        <translation>Kein Slice veröffentlicht ein Gerät für diesen Node.</translation>
    </message>
    <message>
        <source>Kubelet</source>
        <translation>Kubelet</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>Taints</translation>
    </message>
    <message>
        <source>The file only names this node, so it is taken to have room for any pod.</source>
        <translation>Die Datei nennt diesen Node nur, daher wird angenommen, dass er Platz für jeden Pod hat.</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>Angefordert</translation>
    </message>
    <message>
        <source>Allocatable</source>
        <translation>Zuweisbar</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Resource Claims</source>
        <translation>Resource Claims</translation>
    </message>
    <message>
        <source>There are no claims in this namespace.</source>
        <translation>In diesem Namespace gibt es keine Claims.</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>Max Surge</source>
        <translation>Max. zusätzlich</translation>
    </message>
    <message>
        <source>Max Unavailable</source>
        <translation>Max. nicht verfügbar</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>Scheduling</translation>
    </message>
    <message>
        <source>Not scheduled</source>
        <translation>Nicht eingeplant</translation>
    </message>
    <message>
        <source>Scheduling Gates</source>
        <translation>Scheduling Gates</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>Scheduler&apos;s Answer</source>
        <translation>Antwort des Schedulers</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Verweis</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Template</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Claims</translation>
    </message>
    <message>
        <source>There are no pods.</source>
        <translation>Es gibt keine Pods.</translation>
    </message>
    <message>
        <source>The draft has no device class that can be read.</source>
        <translation>Der Entwurf hat keine lesbare Geräteklasse.</translation>
    </message>
    <message>
        <source>No published device matches.</source>
        <translation>Kein veröffentlichtes Gerät passt.</translation>
    </message>
    <message>
        <source>Pods on the Old Spec</source>
        <translation>Pods mit der alten Spec</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Their claims were made before this template was replaced. A pod gets the new spec only when it is made anew.</source>
        <translation>Ihre Claims entstanden, bevor dieses Template ersetzt wurde. Ein Pod erhält die neue Spec erst, wenn er neu erstellt wird.</translation>
    </message>
    <message>
        <source>Got the preferred one</source>
        <translation>Erste Wahl erhalten</translation>
    </message>
    <message>
        <source>Got fallback %1 of %2</source>
        <translation>Alternative %1 von %2 erhalten</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>Shared Devices</source>
        <translation>Geteilte Geräte</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>CPU and Memory Through DRA</source>
        <translation>CPU und Speicher über DRA</translation>
    </message>
    <message>
        <source>NUMA Node</source>
        <translation>NUMA-Knoten</translation>
    </message>
    <message>
        <source>Claimed</source>
        <translation>Beansprucht</translation>
    </message>
    <message>
        <source>Unclaimed</source>
        <translation>Nicht beansprucht</translation>
    </message>
    <message>
        <source>Claims and ordinary requests draw on the same allocatable, so both count under Resources, and less may be free than is unclaimed.</source>
        <translation>Claims und gewöhnliche Anforderungen zehren von derselben zuweisbaren Menge. Daher zählen beide unter Ressourcen, und es kann weniger frei sein, als nicht beansprucht ist.</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Ganz</translation>
    </message>
    <message>
        <source>Nothing is held</source>
        <translation>Nichts ist belegt</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n slot(s)</source>
        <translation>
            <numerusform>%1 von %n Slot</numerusform>
            <numerusform>%1 von %n Slots</numerusform>
        </translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitionen</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s)</source>
        <translation>
            <numerusform>%n Gerät</numerusform>
            <numerusform>%n Geräte</numerusform>
        </translation>
    </message>
    <message>
        <source>Parts Held</source>
        <translation>Belegte Teile</translation>
    </message>
    <message>
        <source>Can Still Be Had</source>
        <translation>Noch erhältlich</translation>
    </message>
    <message>
        <source>Counters Left</source>
        <translation>Restliche Zähler</translation>
    </message>
    <message>
        <source>You cannot see all claims, so more parts may be held.</source>
        <translation>Sie sehen nicht alle Claims, daher sind womöglich mehr Teile belegt.</translation>
    </message>
    <message>
        <source>Each of these can be had now. They overlap, so taking one rules out others.</source>
        <translation>Jede davon ist jetzt erhältlich. Sie überlappen sich, daher schließt die Wahl einer andere aus.</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>Schnittstelle</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>Adressen</translation>
    </message>
    <message>
        <source>Hardware Address</source>
        <translation>Hardware-Adresse</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Intakt</translation>
    </message>
    <message>
        <source>Unhealthy</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>The driver does not report health, or its last report is too old.</source>
        <translation>Der Treiber meldet keinen Gerätezustand, oder seine letzte Meldung ist zu alt.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>status and reason</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>status and message</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Binding Conditions</source>
        <translation>Bindungsbedingungen</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>A device has failed. The scheduler releases the claim and allocates it again.</source>
        <translation>Ein Gerät ist ausgefallen. Der Scheduler gibt den Claim frei und weist ihn neu zu.</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Noch %1</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>The pod is bound once every condition is met. Unless it is configured otherwise, the scheduler waits for %1 and then allocates again.</source>
        <translation>Der Pod wird gebunden, sobald alle Bedingungen erfüllt sind. Sofern nicht anders konfiguriert, wartet der Scheduler %1 und weist dann neu zu.</translation>
    </message>
    <message>
        <source>Device Status</source>
        <translation>Gerätestatus</translation>
    </message>
    <message>
        <source>As the driver reports it</source>
        <translation>Wie der Treiber ihn meldet</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Device Health</source>
        <translation>Gerätezustand</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Funktionszustand</translation>
    </message>
    <message>
        <source>Health affects neither allocation nor eviction. A taint on the device does.</source>
        <translation>Der Gerätezustand beeinflusst weder Zuweisung noch Verdrängung. Ein Taint auf dem Gerät schon.</translation>
    </message>
    <message>
        <source>Allocatable does not fall with use: it is what a node offers to pods in all. Free is allocatable less what its pods request.</source>
        <translation>„Zuweisbar“ sinkt nicht mit der Nutzung: Es ist das, was ein Node Pods insgesamt anbietet. „Frei“ ist das Zuweisbare abzüglich dessen, was seine Pods anfordern.</translation>
    </message>
    <message>
        <source>You cannot see all pods, so less may be free.</source>
        <translation>Sie sehen nicht alle Pods, daher ist womöglich weniger frei.</translation>
    </message>
    <message>
        <source>Extended Resources</source>
        <translation>Erweiterte Ressourcen</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>pod and amount</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>This node counts no extended resource.</source>
        <translation>Dieser Node führt keine erweiterte Ressource.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodes</translation>
    </message>
    <message>
        <source>No node counts an extended resource, and no class backs one.</source>
        <translation>Kein Node führt eine erweiterte Ressource, und keine Klasse deckt eine.</translation>
    </message>
    <message>
        <source>Extended Resource</source>
        <translation>Erweiterte Ressource</translation>
    </message>
    <message>
        <source>Nodes That Count It</source>
        <translation>Nodes, die sie führen</translation>
    </message>
    <message>
        <source>The feature gate DRAExtendedResource is off, so the name has no effect.</source>
        <translation>Das Feature Gate DRAExtendedResource ist aus, daher hat der Name keine Wirkung.</translation>
    </message>
    <message>
        <source>Backed By</source>
        <translation>Gedeckt durch</translation>
    </message>
    <message>
        <source>Another class has the same name for it and wins, so no pod gets this class by it.</source>
        <translation>Eine andere Klasse verwendet denselben Namen und hat Vorrang, daher erhält kein Pod darüber diese Klasse.</translation>
    </message>
    <message>
        <source>Those nodes hand it out themselves, without DRA. Where they also publish the devices in slices, one device can be given out twice.</source>
        <translation>Diese Nodes vergeben sie selbst, ohne DRA. Wo sie die Geräte auch in Slices veröffentlichen, kann ein Gerät doppelt vergeben werden.</translation>
    </message>
    <message>
        <source>A pod that requests it gets devices of this class, through a claim that the scheduler makes.</source>
        <translation>Ein Pod, der sie anfordert, erhält Geräte dieser Klasse, über einen Claim, den der Scheduler erstellt.</translation>
    </message>
    <message>
        <source>Give a name, such as example.com/dongle.</source>
        <translation>Geben Sie einen Namen an, etwa example.com/dongle.</translation>
    </message>
    <message>
        <source>Give a whole number that is not negative, such as 4 or 800Gi.</source>
        <translation>Geben Sie eine nicht negative ganze Zahl an, etwa 4 oder 800Gi.</translation>
    </message>
    <message>
        <source>Pods on %1 use more than that. They keep running, but may be refused when their kubelet restarts.</source>
        <translation>Pods auf %1 verwenden mehr als das. Sie laufen weiter, können aber abgelehnt werden, wenn ihr Kubelet neu startet.</translation>
    </message>
    <message>
        <source>Class %1 provides this resource through DRA. On these nodes pods would be given the count in its place, and no device.</source>
        <translation>Klasse %1 stellt diese Ressource über DRA bereit. Auf diesen Nodes erhielten Pods stattdessen nur die Zahl und kein Gerät.</translation>
    </message>
    <message>
        <source>The operator reports %1.</source>
        <translation>Der Operator meldet %1.</translation>
    </message>
    <message>
        <source>Wants no pod</source>
        <translation>Will keinen Pod</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Not visible to you</source>
        <translation>Für Sie nicht sichtbar</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>The cluster does not describe GPUCluster.</source>
        <translation>Der Cluster beschreibt GPUCluster nicht.</translation>
    </message>
    <message>
        <source>The operator ignores this GPU Cluster.</source>
        <translation>Der Operator ignoriert diesen GPU-Cluster.</translation>
    </message>
    <message>
        <source>A cluster has only one, and %1 is the active one.</source>
        <translation>Ein Cluster hat nur einen, und %1 ist der aktive.</translation>
    </message>
    <message>
        <source>The driver&apos;s image is incomplete.</source>
        <translation>Das Image des Treibers ist unvollständig angegeben.</translation>
    </message>
    <message>
        <source>Set repository, image and version together, or leave all three to the operator.</source>
        <translation>Setzen Sie repository, image und version zusammen, oder überlassen Sie alle drei dem Operator.</translation>
    </message>
    <message>
        <source>ClusterPolicy %1 exists too.</source>
        <translation>ClusterPolicy %1 existiert ebenfalls.</translation>
    </message>
    <message>
        <source>The two are alternatives. The operator does not act on a GPU Cluster while there is a ClusterPolicy.</source>
        <translation>Die beiden sind Alternativen. Der Operator bearbeitet keinen GPU-Cluster, solange es eine ClusterPolicy gibt.</translation>
    </message>
    <message>
        <source>This API is a technology preview.</source>
        <translation>Diese API ist eine Technologievorschau.</translation>
    </message>
    <message>
        <source>It installs no GPU driver: the nodes need one from elsewhere.</source>
        <translation>Sie installiert keinen GPU-Treiber: Die Nodes brauchen einen aus anderer Quelle.</translation>
    </message>
    <message>
        <source>Driver Version</source>
        <translation>Treiberversion</translation>
    </message>
    <message>
        <source>Feature Gates</source>
        <translation>Feature Gates</translation>
    </message>
    <message>
        <source>The operator has not written a status. It may not be running.</source>
        <translation>Der Operator hat keinen Status geschrieben. Er läuft womöglich nicht.</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Operands</source>
        <translation>Operanden</translation>
    </message>
    <message>
        <source>Pods Not Ready</source>
        <translation>Nicht bereite Pods</translation>
    </message>
    <message>
        <source>Waits For</source>
        <translation>Wartet auf</translation>
    </message>
    <message>
        <source>A DaemonSet that wants no pod counts as ready, so Ready does not prove that any node has a GPU.</source>
        <translation>Ein DaemonSet, das keinen Pod will, gilt als bereit. „Bereit“ beweist also nicht, dass ein Node eine GPU hat.</translation>
    </message>
    <message>
        <source>The Operator Will Run</source>
        <translation>Der Operator startet</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message numerus="yes">
        <source>Gang of at least %n pod(s)</source>
        <translation>
            <numerusform>Gang aus mindestens %n Pod</numerusform>
            <numerusform>Gang aus mindestens %n Pods</numerusform>
        </translation>
    </message>
    <message>
        <source>Each pod is scheduled by itself</source>
        <translation>Jeder Pod wird einzeln eingeplant</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>%1 of %2 scheduled</source>
        <translation>%1 von %2 eingeplant</translation>
    </message>
    <message numerus="yes">
        <source>The gang waits for %n more pod(s) to be created.</source>
        <translation>
            <numerusform>Die Gang wartet darauf, dass %n weiterer Pod erstellt wird.</numerusform>
            <numerusform>Die Gang wartet darauf, dass %n weitere Pods erstellt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The group holds its claims for all its members, and until it is deleted.</source>
        <translation>Die Gruppe hält ihre Claims für alle ihre Mitglieder, und zwar bis sie gelöscht wird.</translation>
    </message>
    <message>
        <source>Shared Claims</source>
        <translation>Geteilte Claims</translation>
    </message>
    <message>
        <source>Own Claims</source>
        <translation>Eigene Claims</translation>
    </message>
    <message>
        <source>No pod names this group.</source>
        <translation>Kein Pod verweist auf diese Gruppe.</translation>
    </message>
    <message>
        <source>Not published</source>
        <translation>Nicht veröffentlicht</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>Free at Most</source>
        <translation>Höchstens frei</translation>
    </message>
    <message>
        <source>Partly Held</source>
        <translation>Teilweise belegt</translation>
    </message>
    <message>
        <source>%1 of %2 available, %3 allocated</source>
        <translation>%1 von %2 verfügbar, %3 zugewiesen</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Pools</translation>
    </message>
    <message>
        <source>Faulty Pools</source>
        <translation>Fehlerhafte Pools</translation>
    </message>
    <message>
        <source>You cannot see all slices, so there may be more.</source>
        <translation>Sie sehen nicht alle Slices, daher kann es weitere geben.</translation>
    </message>
    <message>
        <source>No driver publishes a slice.</source>
        <translation>Kein Treiber veröffentlicht einen Slice.</translation>
    </message>
    <message>
        <source>A device counts once, however it is partitioned or shared.</source>
        <translation>Ein Gerät zählt einmal, egal wie es partitioniert oder geteilt ist.</translation>
    </message>
    <message>
        <source>Pools of %1</source>
        <translation>Pools von %1</translation>
    </message>
    <message>
        <source>The Cluster Reports</source>
        <translation>Laut Cluster</translation>
    </message>
    <message>
        <source>No pool of this driver is known.</source>
        <translation>Von diesem Treiber ist kein Pool bekannt.</translation>
    </message>
    <message>
        <source>No pool matches.</source>
        <translation>Kein Pool passt.</translation>
    </message>
    <message>
        <source>The cluster reports the first %1 of %2 pools.</source>
        <translation>Der Cluster meldet die ersten %1 von %2 Pools.</translation>
    </message>
    <message>
        <source>Perhaps evicted</source>
        <translation>Vielleicht verdrängt</translation>
    </message>
    <message>
        <source>Evicted in %1</source>
        <translation>Verdrängt (noch %1)</translation>
    </message>
    <message>
        <source>Evicted at once</source>
        <translation>Sofort verdrängt</translation>
    </message>
    <message>
        <source>Matches every device of the cluster</source>
        <translation>Trifft auf jedes Gerät des Clusters zu</translation>
    </message>
    <message numerus="yes">
        <source>Matches %n device(s)</source>
        <translation>
            <numerusform>Trifft auf %n Gerät zu</numerusform>
            <numerusform>Trifft auf %n Geräte zu</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches no published device</source>
        <translation>Trifft auf kein veröffentlichtes Gerät zu</translation>
    </message>
    <message>
        <source>New claims need a toleration. Pods that have their devices keep them.</source>
        <translation>Neue Claims brauchen eine Toleration. Pods, die ihre Geräte haben, behalten sie.</translation>
    </message>
    <message>
        <source>This effect only marks devices. It blocks no claim and evicts no pod.</source>
        <translation>Dieser Effekt markiert Geräte nur. Er blockiert keinen Claim und verdrängt keinen Pod.</translation>
    </message>
    <message>
        <source>New claims need a toleration. No pod that you can see is evicted.</source>
        <translation>Neue Claims brauchen eine Toleration. Kein für Sie sichtbarer Pod wird verdrängt.</translation>
    </message>
    <message>
        <source>New claims need a toleration. No pod is evicted.</source>
        <translation>Neue Claims brauchen eine Toleration. Kein Pod wird verdrängt.</translation>
    </message>
    <message numerus="yes">
        <source>%n namespace(s)</source>
        <translation>
            <numerusform>%n Namespace</numerusform>
            <numerusform>%n Namespaces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Evicts %n pod(s) in %1.</source>
        <translation>
            <numerusform>Verdrängt %n Pod in %1.</numerusform>
            <numerusform>Verdrängt %n Pods in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Evicts up to %n pod(s) in %1.</source>
        <translation>
            <numerusform>Verdrängt bis zu %n Pod in %1.</numerusform>
            <numerusform>Verdrängt bis zu %n Pods in %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pod %1 on %2: %3</source>
        <translation>Pod %1 auf %2: %3</translation>
    </message>
    <message>
        <source>Pool %1: %2</source>
        <translation>Pool %1: %2</translation>
    </message>
    <message>
        <source>Devices Matched</source>
        <translation>Betroffene Geräte</translation>
    </message>
    <message>
        <source>The rule also applies to devices that are published later.</source>
        <translation>Die Regel gilt auch für Geräte, die später veröffentlicht werden.</translation>
    </message>
    <message>
        <source>Pods Evicted</source>
        <translation>Verdrängte Pods</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Taint</source>
        <translation>Taint</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>The feature gate DRADeviceTaints is off, so the rule may have no effect.</source>
        <translation>Das Feature Gate DRADeviceTaints ist aus, daher hat die Regel womöglich keine Wirkung.</translation>
    </message>
    <message>
        <source>You cannot see all slices, claims and pods, so more may be affected.</source>
        <translation>Sie sehen nicht alle Slices, Claims und Pods, daher können weitere betroffen sein.</translation>
    </message>
    <message>
        <source>A pod that has its device through an extended resource may be overlooked, and keep running.</source>
        <translation>Ein Pod, der sein Gerät über eine erweiterte Ressource hat, kann übersehen werden und weiterlaufen.</translation>
    </message>
    <message numerus="yes">
        <source>%n other device(s) (is|are) the same hardware, partitioned differently, and (stays|stay) untainted.</source>
        <translation>
            <numerusform>%n weiteres Gerät ist dieselbe Hardware, anders partitioniert, und bleibt ohne Taint.</numerusform>
            <numerusform>%n weitere Geräte sind dieselbe Hardware, anders partitioniert, und bleiben ohne Taint.</numerusform>
        </translation>
    </message>
    <message>
        <source>A rule without a selector is never written: the scheduler would apply it to every device.</source>
        <translation>Eine Regel ohne Selektor wird nie geschrieben: Der Scheduler würde sie auf jedes Gerät anwenden.</translation>
    </message>
    <message>
        <source>Name a driver, a pool or a device. For all devices, write deviceSelector: {}.</source>
        <translation>Geben Sie einen Treiber, einen Pool oder ein Gerät an. Für alle Geräte schreiben Sie deviceSelector: {}.</translation>
    </message>
    <message>
        <source>Kubernetes does not say which device a pod gets from a device plugin.</source>
        <translation>Kubernetes sagt nicht, welches Gerät ein Pod von einem Device-Plugin erhält.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>At most %1 of %2</source>
        <translation>Höchstens %1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Held Through Device Plugins</source>
        <translation>Über Device-Plugins belegt</translation>
    </message>
    <message>
        <source>No pod holds one.</source>
        <translation>Kein Pod belegt eines.</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Nicht gestartet</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Neustarts</translation>
    </message>
    <message>
        <source>Last Exit</source>
        <translation>Letztes Ende</translation>
    </message>
    <message>
        <source>Not joined</source>
        <translation>Nicht beigetreten</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>All for each pod</source>
        <translation>Alle für jeden Pod</translation>
    </message>
    <message>
        <source>One for each pod</source>
        <translation>Einer für jeden Pod</translation>
    </message>
    <message>
        <source>Expected Nodes</source>
        <translation>Erwartete Nodes</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Beliebig viele</translation>
    </message>
    <message>
        <source>Clique</source>
        <translation>Clique</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Daemon</source>
        <translation>Daemon</translation>
    </message>
    <message>
        <source>No node has joined. One does when a pod that names the template is placed on it.</source>
        <translation>Kein Node ist beigetreten. Das geschieht, sobald ein Pod, der das Template nennt, auf ihm eingeplant wird.</translation>
    </message>
    <message>
        <source>Only nodes of one clique share memory over NVLink.</source>
        <translation>Nur Nodes derselben Clique teilen Speicher über NVLink.</translation>
    </message>
    <message>
        <source>No pod names its template.</source>
        <translation>Kein Pod nennt ihr Template.</translation>
    </message>
    <message>
        <source>Derive %1</source>
        <translation>%1 ableiten</translation>
    </message>
    <message>
        <source>Skipped Node Operations</source>
        <translation>Übersprungene Node-Operationen</translation>
    </message>
    <message>
        <source>Partition Type</source>
        <translation>Partitionstyp</translation>
    </message>
    <message>
        <source>Claimboard does not know the field %1, so it cannot tell what fits on these devices.</source>
        <translation>Claimboard kennt das Feld %1 nicht und kann daher nicht feststellen, was auf diese Geräte passt.</translation>
    </message>
    <message>
        <source>Compatibility groups on %1: %2</source>
        <translation>Kompatibilitätsgruppen auf %1: %2</translation>
    </message>
    <message>
        <source>Overhead of %1: %2 for each pod, %3 for each container</source>
        <translation>Overhead an %1: %2 je Pod, %3 je Container</translation>
    </message>
    <message>
        <source>%1: %2 of %3 available</source>
        <translation>%1: %2 von %3 verfügbar</translation>
    </message>
    <message>
        <source>On this release a toleration without an effect may keep its pod running.</source>
        <translation>In dieser Version kann eine Toleration ohne Effekt ihren Pod weiterlaufen lassen.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limits</translation>
    </message>
    <message>
        <source>Resource Quotas</source>
        <translation>Resource Quotas</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>Quota</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>Geltungsbereiche</translation>
    </message>
    <message>
        <source>Pod Sets</source>
        <translation>Pod-Sets</translation>
    </message>
    <message>
        <source>Driver or Resource</source>
        <translation>Treiber oder Ressource</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>See --help.</source>
        <translation>Siehe --help.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>Name one cluster: --demo, --snapshot, or --kubeconfig and --context.</source>
        <translation>Geben Sie genau einen Cluster an: --demo, --snapshot oder --kubeconfig und --context.</translation>
    </message>
    <message>
        <source>Standard input (-) can be read only once.</source>
        <translation>Die Standardeingabe (-) kann nur einmal gelesen werden.</translation>
    </message>
    <message>
        <source>Give a release of Kubernetes from %1 on, such as 1.34.</source>
        <translation>Geben Sie eine Kubernetes-Version ab %1 an, etwa 1.34.</translation>
    </message>
    <message>
        <source>%1 is for a live cluster, and not for --demo or --snapshot.</source>
        <translation>%1 gilt für einen laufenden Cluster, nicht für --demo oder --snapshot.</translation>
    </message>
    <message>
        <source>Give a duration such as 30s or 2m, or 0 for no limit.</source>
        <translation>Geben Sie eine Dauer wie 30s oder 2m an, oder 0 für unbegrenzt.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>There is no command %1.</source>
        <translation>Es gibt keinen Befehl %1.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>The commands are %1.</source>
        <translation>Die Befehle sind %1.</translation>
    </message>
    <message>
        <source>%1 does not take %2.</source>
        <translation>%1 akzeptiert %2 nicht.</translation>
    </message>
    <message>
        <source>%1 does not take the argument %2.</source>
        <translation>%1 akzeptiert das Argument %2 nicht.</translation>
    </message>
    <message>
        <source>The formats of %1 are %2.</source>
        <translation>Die Formate von %1 sind %2.</translation>
    </message>
    <message>
        <source>Say where workloads would fit, and what a change would do.</source>
        <translation>Zeigen, wo Workloads passen würden und was eine Änderung bewirken würde.</translation>
    </message>
    <message>
        <source>Say why something is stuck. Without a name, all that is.</source>
        <translation>Erklären, warum etwas hängt. Ohne Namen: alles, was hängt.</translation>
    </message>
    <message>
        <source>List the devices with their holders, and count the free ones.</source>
        <translation>Die Geräte mit ihren Nutzern auflisten und die freien zählen.</translation>
    </message>
    <message>
        <source>Print the cluster as a List, which --snapshot reads.</source>
        <translation>Den Cluster als List ausgeben, die --snapshot lesen kann.</translation>
    </message>
    <message>
        <source>Print manifests in another API version, unless that would lose a field.</source>
        <translation>Manifeste in einer anderen API-Version ausgeben, sofern dabei kein Feld verloren geht.</translation>
    </message>
    <message>
        <source>Report the faults of manifests. With a source, also against that cluster.</source>
        <translation>Fehler in Manifesten melden. Mit einer Quelle auch gegen diesen Cluster prüfen.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Dies lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete %1 %2?</source>
        <translation>%1 %2 löschen?</translation>
    </message>
    <message>
        <source>Deleting from %1…</source>
        <translation>Löschen aus %1…</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) could not be deleted from %1.</source>
        <translation>
            <numerusform>%n Objekt konnte nicht aus %1 gelöscht werden.</numerusform>
            <numerusform>%n Objekte konnten nicht aus %1 gelöscht werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) in %1 (is|are) terminating.</source>
        <translation>
            <numerusform>%n Objekt in %1 wird beendet.</numerusform>
            <numerusform>%n Objekte in %1 werden beendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>An object goes once all that holds it has ended.</source>
        <translation>Ein Objekt verschwindet, sobald alles beendet ist, was es zurückhält.</translation>
    </message>
    <message>
        <source>Deleted %1 from %2.</source>
        <translation>%1 aus %2 gelöscht.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n object(s) from %1.</source>
        <translation>
            <numerusform>%n Objekt aus %1 gelöscht.</numerusform>
            <numerusform>%n Objekte aus %1 gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1 %2?</source>
        <comment>a count and a plural</comment>
        <translation>%1 %2 löschen?</translation>
    </message>
    <message>
        <source>Find the nodes to add, the waves of a drain, or the pods to move.</source>
        <translation>Findet die nötigen Nodes, die Wellen einer Leerung oder die umzuziehenden Pods.</translation>
    </message>
    <message>
        <source>Compare held with used GPU-hours, and list the devices that are held and idle.</source>
        <translation>Belegte mit genutzten GPU-Stunden vergleichen und die belegten, untätigen Geräte auflisten.</translation>
    </message>
    <message>
        <source>List what waits, in the order in which it will be tried, and for what.</source>
        <translation>Auflisten, was worauf wartet, in der Reihenfolge, in der es versucht wird.</translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>This computer has been asleep.</source>
        <translation>Dieser Computer war im Ruhezustand.</translation>
    </message>
</context>
<context>
    <name>ConnectionError</name>
    <message>
        <source>Check that the cluster is running, and your network or VPN.</source>
        <translation>Prüfen Sie, ob der Cluster läuft, sowie Ihr Netzwerk oder VPN.</translation>
    </message>
    <message>
        <source>The name %1 could not be looked up.</source>
        <translation>Der Name %1 konnte nicht aufgelöst werden.</translation>
    </message>
    <message>
        <source>Check your network or VPN, and the server&apos;s address in the kubeconfig.</source>
        <translation>Prüfen Sie Ihr Netzwerk oder VPN und die Serveradresse in der kubeconfig.</translation>
    </message>
    <message>
        <source>%1 could not be reached through the proxy %2.</source>
        <translation>%1 war über den Proxy %2 nicht erreichbar.</translation>
    </message>
    <message>
        <source>Check the proxy. If the cluster needs none, add it to NO_PROXY or remove its proxy-url.</source>
        <translation>Prüfen Sie den Proxy. Braucht der Cluster keinen, tragen Sie ihn in NO_PROXY ein oder entfernen Sie seine proxy-url.</translation>
    </message>
    <message>
        <source>No connection to %1 could be made.</source>
        <translation>Es konnte keine Verbindung zu %1 hergestellt werden.</translation>
    </message>
    <message>
        <source>A certificate or key that the kubeconfig gives for %1 cannot be used.</source>
        <translation>Ein Zertifikat oder Schlüssel, den die kubeconfig für %1 angibt, ist nicht verwendbar.</translation>
    </message>
    <message>
        <source>Each must be unencrypted PEM, and the key must belong to the client certificate.</source>
        <translation>Beide müssen unverschlüsseltes PEM sein, und der Schlüssel muss zum Client-Zertifikat gehören.</translation>
    </message>
    <message>
        <source>The TLS handshake with %1 failed.</source>
        <translation>Der TLS-Handshake mit %1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Check that this address is the API server&apos;s, and that it speaks HTTPS.</source>
        <translation>Prüfen Sie, ob dies die Adresse des API-Servers ist und ob er HTTPS spricht.</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted, so nothing was sent.</source>
        <translation>Das Zertifikat von %1 ist nicht vertrauenswürdig, daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>If the cluster was rebuilt, fetch its kubeconfig again. Otherwise check certificate-authority, tls-server-name and this computer&apos;s clock.</source>
        <translation>Wurde der Cluster neu aufgesetzt, holen Sie seine kubeconfig erneut. Prüfen Sie sonst certificate-authority, tls-server-name und die Uhr dieses Computers.</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 antwortet nicht.</translation>
    </message>
    <message>
        <source>An answer from %1 is larger than the limit of %2 MiB.</source>
        <translation>Eine Antwort von %1 überschreitet das Limit von %2 MiB.</translation>
    </message>
    <message>
        <source>The connection to %1 broke.</source>
        <translation>Die Verbindung zu %1 ist abgebrochen.</translation>
    </message>
    <message>
        <source>Subject: %1</source>
        <translation>Inhaber: %1</translation>
    </message>
    <message>
        <source>Issuer: %1</source>
        <translation>Aussteller: %1</translation>
    </message>
    <message>
        <source>Valid from %1 until %2</source>
        <translation>Gültig von %1 bis %2</translation>
    </message>
</context>
<context>
    <name>Conversion</name>
    <message>
        <source>No release serves %1 in %2.</source>
        <translation>Keine Kubernetes-Version bietet %1 in %2 an.</translation>
    </message>
    <message>
        <source>The v1alpha2 of Kubernetes 1.30 is another model than the later versions, so neither can be converted to the other.</source>
        <translation>v1alpha2 von Kubernetes 1.30 ist ein anderes Modell als die späteren Versionen, daher lässt sich in keine Richtung konvertieren.</translation>
    </message>
    <message>
        <source>%1 has no such field, so converting would lose it.</source>
        <translation>%1 hat dieses Feld nicht, daher ginge es beim Konvertieren verloren.</translation>
    </message>
    <message>
        <source>Remove the field, or choose a version that has it.</source>
        <translation>Entfernen Sie das Feld oder wählen Sie eine Version, die es hat.</translation>
    </message>
    <message>
        <source>This is given twice, in the layouts of two versions. Keep one.</source>
        <translation>Dies ist doppelt angegeben, im Aufbau zweier Versionen. Behalten Sie eines.</translation>
    </message>
    <message>
        <source>The cluster does not serve %1.</source>
        <translation>Der Cluster bietet %1 nicht an.</translation>
    </message>
    <message>
        <source>The kind is spelt %1.</source>
        <translation>Die Art wird %1 geschrieben.</translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>The versions are %1.</source>
        <translation>Die Versionen sind %1.</translation>
    </message>
    <message>
        <source>Name the version with --to.</source>
        <translation>Geben Sie die Version mit --to an.</translation>
    </message>
    <message>
        <source>%1 It is left as it is.</source>
        <translation>%1 Das Objekt bleibt unverändert.</translation>
    </message>
    <message>
        <source>Nothing was converted.</source>
        <translation>Es wurde nichts konvertiert.</translation>
    </message>
    <message>
        <source>Kubernetes serves %1 in this version only from 1.%2 on.</source>
        <translation>Kubernetes bietet %1 in dieser Version erst ab 1.%2 an.</translation>
    </message>
</context>
<context>
    <name>Credentials</name>
    <message>
        <source>The context changed.</source>
        <translation>Der Kontext hat sich geändert.</translation>
    </message>
    <message>
        <source>The OIDC token in the kubeconfig has expired, and Claimboard does not refresh it.</source>
        <translation>Das OIDC-Token in der kubeconfig ist abgelaufen, und Claimboard erneuert es nicht.</translation>
    </message>
    <message>
        <source>Run any kubectl command with this context. The token that it saves is picked up.</source>
        <translation>Führen Sie einen beliebigen kubectl-Befehl mit diesem Kontext aus. Das dabei gespeicherte Token wird übernommen.</translation>
    </message>
    <message>
        <source>The token holds a control character.</source>
        <translation>Das Token enthält ein Steuerzeichen.</translation>
    </message>
    <message>
        <source>Waiting for %1 to sign you in.</source>
        <translation>Warten auf die Anmeldung durch %1.</translation>
    </message>
    <message>
        <source>The server refused the sign-in.</source>
        <translation>Der Server hat die Anmeldung abgelehnt.</translation>
    </message>
    <message>
        <source>The sign-in was cancelled.</source>
        <translation>Die Anmeldung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Sign in again when you are ready.</source>
        <translation>Melden Sie sich erneut an, wenn Sie so weit sind.</translation>
    </message>
</context>
<context>
    <name>Decode</name>
    <message>
        <source>&quot;%1&quot; is not a quantity, and counts as 0.</source>
        <translation>„%1“ ist keine Mengenangabe und zählt als 0.</translation>
    </message>
    <message>
        <source>The device is not laid out as %1 has it. A server would refuse it; it is read as it stands.</source>
        <translation>Das Gerät ist nicht so aufgebaut, wie %1 es vorsieht. Ein Server würde es ablehnen; es wird gelesen, wie es ist.</translation>
    </message>
    <message>
        <source>No version has the field &quot;type&quot; on a device. It is ignored.</source>
        <translation>In keiner Version hat ein Gerät das Feld „type“. Es wird ignoriert.</translation>
    </message>
    <message>
        <source>Attributes need a type, as in {string: ...}. A server would refuse the slice; the type is guessed.</source>
        <translation>Attribute brauchen einen Typ, wie in {string: ...}. Ein Server würde den Slice ablehnen; der Typ wird geraten.</translation>
    </message>
    <message>
        <source>The slice names no node, selector or allNodes, so no node can use it.</source>
        <translation>Der Slice nennt weder Node noch Selektor noch allNodes, daher kann ihn kein Node verwenden.</translation>
    </message>
</context>
<context>
    <name>DeviceCells</name>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>Asked for, and not held yet</source>
        <translation>Angefordert und noch nicht belegt</translation>
    </message>
    <message>
        <source>At most %1 of %2</source>
        <translation>Höchstens %1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>DeviceFacts</name>
    <message>
        <source>Perhaps free</source>
        <translation>Vielleicht frei</translation>
    </message>
    <message>
        <source>Admin claim</source>
        <translation>Admin-Claim</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Claim</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>UUID</source>
        <translation>UUID</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Slice</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>Taints</translation>
    </message>
    <message>
        <source>No slice lists this device any more.</source>
        <translation>Kein Slice führt dieses Gerät mehr auf.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gerätezustand</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Device plugin</source>
        <translation>Device-Plugin</translation>
    </message>
    <message>
        <source>Driver Version</source>
        <translation>Treiberversion</translation>
    </message>
    <message>
        <source>This cell is one of a count. Kubernetes does not say which device it is.</source>
        <translation>Diese Zelle ist Teil einer Anzahl. Kubernetes sagt nicht, welches Gerät es ist.</translation>
    </message>
    <message>
        <source>%1 of them share a device.</source>
        <translation>Je %1 davon teilen sich ein Gerät.</translation>
    </message>
    <message>
        <source>The node no longer counts this device.</source>
        <translation>Der Node zählt dieses Gerät nicht mehr.</translation>
    </message>
    <message>
        <source>Held since</source>
        <translation>Belegt seit</translation>
    </message>
</context>
<context>
    <name>DeviceMap</name>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>%1% in use</source>
        <translation>%1 % in Verwendung</translation>
    </message>
    <message>
        <source>namespace %1</source>
        <translation>Namespace %1</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>markiert</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Partly held</source>
        <translation>Teilweise belegt</translation>
    </message>
    <message>
        <source>Tainted</source>
        <translation>Mit Taint</translation>
    </message>
    <message>
        <source>Unhealthy</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Nicht verfügbar</translation>
    </message>
    <message>
        <source>Allocated, no longer published</source>
        <translation>Zugewiesen, nicht mehr veröffentlicht</translation>
    </message>
    <message>
        <source>Would be taken</source>
        <translation>Würde belegt</translation>
    </message>
    <message>
        <source>Would be freed</source>
        <translation>Würde frei</translation>
    </message>
    <message>
        <source>Several nodes</source>
        <translation>Mehrere Nodes</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Node</numerusform>
            <numerusform>%n Nodes</numerusform>
        </translation>
    </message>
    <message>
        <source>No slice</source>
        <translation>Kein Slice</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Unschedulable</source>
        <translation>Nicht einplanbar</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message numerus="yes">
        <source>%1 → %n free</source>
        <translation>
            <numerusform>%1 → %n frei</numerusform>
            <numerusform>%1 → %n frei</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n free</source>
        <translation>
            <numerusform>Höchstens %n frei</numerusform>
            <numerusform>Höchstens %n frei</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free</source>
        <translation>
            <numerusform>%n frei</numerusform>
            <numerusform>%n frei</numerusform>
        </translation>
    </message>
    <message>
        <source>use %1%</source>
        <translation>Auslastung %1 %</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Ausgelastet</translation>
    </message>
    <message>
        <source>Lightly used</source>
        <translation>Wenig genutzt</translation>
    </message>
    <message>
        <source>Held and idle</source>
        <translation>Belegt und untätig</translation>
    </message>
    <message>
        <source>Held, no data</source>
        <translation>Belegt, keine Daten</translation>
    </message>
</context>
<context>
    <name>Devices</name>
    <message>
        <source>Not all can be read, so fewer devices may be free than are shown.</source>
        <translation>Nicht alles ist lesbar, daher sind womöglich weniger Geräte frei als angezeigt.</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>partly held</source>
        <translation>teilweise belegt</translation>
    </message>
    <message>
        <source>held</source>
        <translation>belegt</translation>
    </message>
    <message>
        <source>tainted</source>
        <translation>mit Taint</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>nicht verfügbar</translation>
    </message>
    <message>
        <source>unpublished</source>
        <translation>nicht veröffentlicht</translation>
    </message>
    <message>
        <source>unhealthy</source>
        <translation>fehlerhaft</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>NODE</translation>
    </message>
    <message>
        <source>DEVICE</source>
        <translation>GERÄT</translation>
    </message>
    <message>
        <source>MODEL</source>
        <translation>MODELL</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>ZUSTAND</translation>
    </message>
    <message>
        <source>several</source>
        <translation>mehrere</translation>
    </message>
    <message>
        <source>DRIVER</source>
        <translation>TREIBER</translation>
    </message>
    <message>
        <source>FREE</source>
        <translation>FREI</translation>
    </message>
    <message>
        <source>TOTAL</source>
        <translation>GESAMT</translation>
    </message>
    <message>
        <source>LARGEST REQUEST</source>
        <translation>GRÖSSTE ANFORDERUNG</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>extended resource</source>
        <translation>erweiterte Ressource</translation>
    </message>
    <message>
        <source>Resource slices cannot be read, so the devices are not known.</source>
        <translation>Resource Slices sind nicht lesbar, daher sind die Geräte unbekannt.</translation>
    </message>
    <message>
        <source>The namespace holds no device.</source>
        <translation>Der Namespace belegt kein Gerät.</translation>
    </message>
    <message>
        <source>Needs attention:</source>
        <translation>Handlungsbedarf:</translation>
    </message>
    <message>
        <source>The file lacks objects, so fewer devices may be free than are shown.</source>
        <translation>In der Datei fehlen Objekte, daher sind womöglich weniger Geräte frei als angezeigt.</translation>
    </message>
    <message>
        <source>The file lacks the resource slices, so the devices are not known.</source>
        <translation>In der Datei fehlen die Resource Slices, daher sind die Geräte nicht bekannt.</translation>
    </message>
    <message>
        <source>HELD BY</source>
        <translation>BELEGT VON</translation>
    </message>
    <message>
        <source>pod %1</source>
        <translation>Pod %1</translation>
    </message>
    <message>
        <source>No driver or device plugin offers a device.</source>
        <translation>Kein Treiber und kein Device-Plugin bietet ein Gerät an.</translation>
    </message>
    <message>
        <source>This cluster uses the field %1, which Claimboard does not know, so fewer devices may be free.</source>
        <translation>Dieser Cluster verwendet das Feld %1, das Claimboard nicht kennt. Daher sind möglicherweise weniger Geräte frei.</translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>%1: failed</source>
        <translation>%1: fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1: passed</source>
        <translation>%1: bestanden</translation>
    </message>
    <message>
        <source>%1: not reached</source>
        <translation>%1: nicht erreicht</translation>
    </message>
    <message>
        <source>Cannot tell whether it fits</source>
        <translation>Nicht feststellbar, ob es passt</translation>
    </message>
    <message>
        <source>Waiting for a pod</source>
        <translation>Wartet auf Pod</translation>
    </message>
    <message>
        <source>Why a pod would not get it</source>
        <translation>Warum ein Pod es nicht erhielte</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>Was nicht stimmt</translation>
    </message>
    <message>
        <source>Why a pod is stuck</source>
        <translation>Warum ein Pod hängt</translation>
    </message>
    <message>
        <source>Why a pod is pending</source>
        <translation>Warum ein Pod aussteht</translation>
    </message>
    <message>
        <source>Why it is stuck</source>
        <translation>Warum es hängt</translation>
    </message>
    <message>
        <source>Why it is pending</source>
        <translation>Warum es aussteht</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Nicht ausprobiert</translation>
    </message>
    <message>
        <source>Fits on %1</source>
        <translation>Passt auf %1</translation>
    </message>
    <message numerus="yes">
        <source>Fits on %n node(s)</source>
        <translation>
            <numerusform>Passt auf %n Node</numerusform>
            <numerusform>Passt auf %n Nodes</numerusform>
        </translation>
    </message>
    <message>
        <source>Only pods, workloads, claims and templates can be diagnosed.</source>
        <translation>Nur Pods, Workloads, Claims und Templates lassen sich diagnostizieren.</translation>
    </message>
</context>
<context>
    <name>Discovery</name>
    <message>
        <source>The cluster serves %1 in %2, and not in %3.</source>
        <translation>Der Cluster bietet %1 in %2 an, nicht in %3.</translation>
    </message>
    <message>
        <source>The cluster does not serve %1.</source>
        <translation>Der Cluster bietet %1 nicht an.</translation>
    </message>
    <message>
        <source>The cluster publishes no schema for %1.</source>
        <translation>Der Cluster veröffentlicht kein Schema für %1.</translation>
    </message>
</context>
<context>
    <name>Drafting</name>
    <message>
        <source>Its driver writes it, and would undo any change.</source>
        <translation>Sein Treiber schreibt es und würde jede Änderung rückgängig machen.</translation>
    </message>
    <message>
        <source>Reading %1 from %2…</source>
        <translation>%1 wird aus %2 gelesen…</translation>
    </message>
    <message>
        <source>It is a record of what happened.</source>
        <translation>Es hält fest, was geschehen ist.</translation>
    </message>
</context>
<context>
    <name>Drafts</name>
    <message>
        <source>Drivers publish Resource Slices, so Claimboard does not write them.</source>
        <translation>Resource Slices werden von Treibern veröffentlicht, daher schreibt Claimboard sie nicht.</translation>
    </message>
    <message>
        <source>The cluster does not serve %1.</source>
        <translation>Der Cluster bietet %1 nicht an.</translation>
    </message>
    <message>
        <source>Claimboard does not model the claims of Kubernetes 1.30, so it cannot tell where this fits.</source>
        <translation>Claimboard bildet die Claims von Kubernetes 1.30 nicht nach und kann daher nicht sagen, wo dies passt.</translation>
    </message>
    <message>
        <source>Choose a device class to see where this fits.</source>
        <translation>Wählen Sie eine Geräteklasse, um zu sehen, wo dies passt.</translation>
    </message>
    <message>
        <source>The preview waits until the YAML can be read.</source>
        <translation>Die Vorschau wartet, bis das YAML lesbar ist.</translation>
    </message>
    <message>
        <source>A request with admin access cannot have fallbacks.</source>
        <translation>Eine Anforderung mit Admin-Zugriff kann keine Alternativen haben.</translation>
    </message>
    <message>
        <source>A request with fallbacks cannot have admin access.</source>
        <translation>Eine Anforderung mit Alternativen kann keinen Admin-Zugriff haben.</translation>
    </message>
    <message>
        <source>The file is left as it is.</source>
        <translation>Die Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>A newer Claimboard wrote this draft.</source>
        <translation>Ein neueres Claimboard hat diesen Entwurf geschrieben.</translation>
    </message>
    <message>
        <source>This is not a draft.</source>
        <translation>Dies ist kein Entwurf.</translation>
    </message>
    <message>
        <source>This needs Kubernetes 1.%1, and the cluster has %2.</source>
        <translation>Dies braucht Kubernetes 1.%1, und der Cluster hat %2.</translation>
    </message>
    <message>
        <source>The feature gate %1 is off in this cluster.</source>
        <translation>Das Feature Gate %1 ist in diesem Cluster aus.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A kind, and an object&apos;s name.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s)</source>
        <translation>
            <numerusform>%n Gerät</numerusform>
            <numerusform>%n Geräte</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs a cluster that serves DRA as Kubernetes 1.31 and later do.</source>
        <translation>Dies braucht einen Cluster, der DRA so anbietet wie Kubernetes ab 1.31.</translation>
    </message>
    <message>
        <source>The preview waits for the field %1. %2</source>
        <extracomment>The name of a field, and what is wrong with it.</extracomment>
        <translation>Die Vorschau wartet auf das Feld „%1“. %2</translation>
    </message>
    <message>
        <source>The file does not read back as it was written.</source>
        <translation>Die Datei lässt sich nicht so zurücklesen, wie sie geschrieben wurde.</translation>
    </message>
    <message>
        <source>Quota %1 leaves %2 of %3, and it needs %4.</source>
        <translation>Die Quota %1 lässt %2 von %3 übrig, benötigt werden %4.</translation>
    </message>
    <message>
        <source>This is only a placeholder, since a Secret&apos;s values are never kept on disk. Enter the value again.</source>
        <translation>Dies ist nur ein Platzhalter, da die Werte eines Secrets nie auf der Festplatte gespeichert werden. Geben Sie den Wert erneut ein.</translation>
    </message>
</context>
<context>
    <name>DryRunner</name>
    <message>
        <source>A fix has changed it.</source>
        <translation>Eine Abhilfe hat es geändert.</translation>
    </message>
    <message>
        <source>Several objects have this generateName.</source>
        <translation>Mehrere Objekte haben diesen generateName.</translation>
    </message>
    <message>
        <source>The cluster prefers another version of its kind.</source>
        <translation>Der Cluster bevorzugt eine andere Version dieser Objektart.</translation>
    </message>
    <message>
        <source>A dry run takes the permission to make the change, and for a workload to create pods.</source>
        <translation>Ein Probelauf braucht die Berechtigung für die Änderung selbst, bei einem Workload auch zum Anlegen von Pods.</translation>
    </message>
    <message>
        <source>It depends on %1, which these changes create, alter or remove.</source>
        <translation>Es hängt von %1 ab, was diese Änderungen anlegen, ändern oder entfernen.</translation>
    </message>
    <message>
        <source>No dry run, so webhooks and policies are not checked, for %1. %2</source>
        <translation>Kein Probelauf für %1, daher sind Webhooks und Richtlinien nicht geprüft. %2</translation>
    </message>
    <message>
        <source>The server did not answer a dry run in time, so webhooks and policies may not be checked.</source>
        <translation>Der Server hat einen Probelauf nicht rechtzeitig beantwortet, daher sind Webhooks und Richtlinien womöglich nicht geprüft.</translation>
    </message>
    <message>
        <source>Only its operator knows the whole of some of its pods.</source>
        <translation>Einige der Pods kennt nur der Operator vollständig.</translation>
    </message>
</context>
<context>
    <name>Exporters</name>
    <message>
        <source>%1 gave no metrics: %2</source>
        <translation>%1 hat keine Metriken geliefert: %2</translation>
    </message>
    <message>
        <source>There are %1 exporters, and at most %2 are read one by one.</source>
        <translation>Es gibt %1 Exporter, und höchstens %2 werden einzeln gelesen.</translation>
    </message>
    <message>
        <source>Name the cluster&apos;s Prometheus.</source>
        <translation>Geben Sie das Prometheus des Clusters an.</translation>
    </message>
    <message numerus="yes">
        <source>%n exporter(s) failed. %1</source>
        <translation>
            <numerusform>%n Exporter ist fehlgeschlagen. %1</numerusform>
            <numerusform>%n Exporter sind fehlgeschlagen. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExtendedResources</name>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Extended Resources</source>
        <translation>Erweiterte Ressourcen</translation>
    </message>
    <message>
        <source>Add to Nodes…</source>
        <translation>Zu Nodes hinzufügen…</translation>
    </message>
</context>
<context>
    <name>FeatureGates</name>
    <message>
        <source>%1 is not among the gates that an answer depends on: %2.</source>
        <translation>%1 gehört nicht zu den Gates, von denen eine Antwort abhängt: %2.</translation>
    </message>
    <message>
        <source>Write each gate as NAME=true or NAME=false.</source>
        <translation>Schreiben Sie jedes Gate als NAME=true oder NAME=false.</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>The name %1 is used twice.</source>
        <translation>Der Name %1 wird doppelt verwendet.</translation>
    </message>
    <message numerus="yes">
        <source>Must have at most %n item(s).</source>
        <translation>
            <numerusform>Darf höchstens %n Eintrag haben.</numerusform>
            <numerusform>Darf höchstens %n Einträge haben.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FieldTexts</name>
    <message>
        <source>Must be a whole number, at least 1.</source>
        <translation>Muss eine ganze Zahl ab 1 sein.</translation>
    </message>
    <message>
        <source>Write the driver&apos;s settings as YAML, with a key and its value on each line.</source>
        <translation>Schreiben Sie die Einstellungen des Treibers als YAML, je Zeile ein Schlüssel mit seinem Wert.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>An earlier row has the same key.</source>
        <translation>Eine frühere Zeile hat denselben Schlüssel.</translation>
    </message>
    <message>
        <source>Choose at least one value.</source>
        <translation>Wählen Sie mindestens einen Wert.</translation>
    </message>
    <message>
        <source>The value must be a whole number.</source>
        <translation>Der Wert muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>The value must be true or false.</source>
        <translation>Der Wert muss true oder false sein.</translation>
    </message>
    <message>
        <source>The value must be a version, such as 1.2.0.</source>
        <translation>Der Wert muss eine Version sein, etwa 1.2.0.</translation>
    </message>
    <message>
        <source>The value must be an amount, such as 80Gi or 25G.</source>
        <translation>Der Wert muss eine Menge sein, etwa 80Gi oder 25G.</translation>
    </message>
    <message>
        <source>The value must be a regular expression.</source>
        <translation>Der Wert muss ein regulärer Ausdruck sein.</translation>
    </message>
    <message>
        <source>The value must be text.</source>
        <translation>Der Wert muss Text sein.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>Die Datei kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>The input is larger than the limit of %1.</source>
        <translation>Die Eingabe überschreitet das Limit von %1.</translation>
    </message>
    <message>
        <source>Check that its folder can be written and has room.</source>
        <translation>Prüfen Sie, ob der Ordner beschreibbar ist und Platz hat.</translation>
    </message>
    <message>
        <source>The file changed while it was read. Try again once it is complete.</source>
        <translation>Die Datei hat sich beim Lesen geändert. Versuchen Sie es erneut, sobald sie vollständig ist.</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Ask the demo cluster.</source>
        <translation>Den Demo-Cluster abfragen.</translation>
    </message>
    <message>
        <source>Ask a saved cluster, in YAML or JSON. May be repeated.</source>
        <translation>Einen gespeicherten Cluster in YAML oder JSON abfragen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The kubeconfig of a live cluster, as for kubectl.</source>
        <translation>Die kubeconfig eines laufenden Clusters, wie bei kubectl.</translation>
    </message>
    <message>
        <source>The context in the kubeconfig.</source>
        <translation>Der Kontext in der kubeconfig.</translation>
    </message>
    <message>
        <source>Manifests: files, folders, or - for standard input.</source>
        <translation>Manifeste: Dateien, Ordner oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>Place this many of each workload, or as many as fit.</source>
        <translation>Von jedem Workload so viele Replikate platzieren, oder so viele wie passen.</translation>
    </message>
    <message>
        <source>Suppose that a node is cordoned.</source>
        <translation>Annehmen, dass ein Node gesperrt ist.</translation>
    </message>
    <message>
        <source>Suppose that a node is drained.</source>
        <translation>Annehmen, dass ein Node geleert wird.</translation>
    </message>
    <message>
        <source>Suppose that a device has a NoExecute taint.</source>
        <translation>Annehmen, dass ein Gerät einen NoExecute-Taint hat.</translation>
    </message>
    <message>
        <source>Suppose that there are N more nodes like this one.</source>
        <translation>Annehmen, dass es N weitere Nodes wie diesen gibt.</translation>
    </message>
    <message>
        <source>Suppose that an object is gone.</source>
        <translation>Annehmen, dass ein Objekt entfernt wurde.</translation>
    </message>
    <message>
        <source>The API version to write, such as v1.</source>
        <translation>Die auszugebende API-Version, etwa v1.</translation>
    </message>
    <message>
        <source>The namespace of objects that name none.</source>
        <translation>Der Namespace für Objekte, die keinen angeben.</translation>
    </message>
    <message>
        <source>Look in every namespace.</source>
        <translation>In allen Namespaces suchen.</translation>
    </message>
    <message>
        <source>The format to print.</source>
        <translation>Das Ausgabeformat.</translation>
    </message>
    <message>
        <source>Answer as this release would, such as 1.34.</source>
        <translation>So antworten wie diese Version, etwa 1.34.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>The cluster in the kubeconfig, in place of the context&apos;s.</source>
        <translation>Der Cluster in der kubeconfig, anstelle dessen aus dem Kontext.</translation>
    </message>
    <message>
        <source>The user in the kubeconfig, in place of the context&apos;s.</source>
        <translation>Der Benutzer in der kubeconfig, anstelle dessen aus dem Kontext.</translation>
    </message>
    <message>
        <source>The API server&apos;s address.</source>
        <translation>Die Adresse des API-Servers.</translation>
    </message>
    <message>
        <source>The authority that signed the server&apos;s certificate.</source>
        <translation>Die Zertifizierungsstelle, die das Zertifikat des Servers signiert hat.</translation>
    </message>
    <message>
        <source>The name that the server&apos;s certificate must have.</source>
        <translation>Der Name, den das Zertifikat des Servers tragen muss.</translation>
    </message>
    <message>
        <source>Do not verify the server&apos;s certificate.</source>
        <translation>Das Zertifikat des Servers nicht prüfen.</translation>
    </message>
    <message>
        <source>The bearer token to sign in with.</source>
        <translation>Das Bearer-Token für die Anmeldung.</translation>
    </message>
    <message>
        <source>The client certificate to sign in with.</source>
        <translation>Das Client-Zertifikat für die Anmeldung.</translation>
    </message>
    <message>
        <source>The client certificate&apos;s key.</source>
        <translation>Der Schlüssel des Client-Zertifikats.</translation>
    </message>
    <message>
        <source>Act as this user.</source>
        <translation>Als dieser Benutzer handeln.</translation>
    </message>
    <message>
        <source>Act as a member of this group. May be repeated.</source>
        <translation>Als Mitglied dieser Gruppe handeln. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Act with this UID.</source>
        <translation>Mit dieser UID handeln.</translation>
    </message>
    <message>
        <source>The most that one request may take, such as 30s.</source>
        <translation>Wie lange eine Anfrage höchstens dauern darf, etwa 30s.</translation>
    </message>
    <message>
        <source>Suppose that a workload is scaled to N replicas, or to max.</source>
        <translation>Annehmen, dass ein Workload auf N Replikate oder auf max skaliert wird.</translation>
    </message>
    <message>
        <source>How the scheduler ranks nodes: as by default, or with MostAllocated.</source>
        <translation>Wie der Scheduler Nodes bewertet: wie voreingestellt oder mit MostAllocated.</translation>
    </message>
    <message>
        <source>Suppose that a node is uncordoned.</source>
        <translation>Annehmen, dass ein Node entsperrt wird.</translation>
    </message>
    <message>
        <source>Ask a live server for nothing but lists.</source>
        <translation>Einen laufenden Server nur nach Listen fragen.</translation>
    </message>
    <message>
        <source>The feature gates that a dump or a cluster does not show.</source>
        <translation>Die Feature Gates, die ein Dump oder Cluster nicht zeigt.</translation>
    </message>
    <message>
        <source>For plan nodes: add only nodes like this one. May be repeated.</source>
        <translation>Für plan nodes: nur Nodes wie diesen hinzufügen. Wiederholbar.</translation>
    </message>
    <message>
        <source>For plan drain: the nodes with these labels.</source>
        <translation>Für plan drain: die Nodes mit diesen Labels.</translation>
    </message>
    <message>
        <source>For plan drain: the nodes whose driver has this version.</source>
        <translation>Für plan drain: die Nodes, deren Treiber diese Version hat.</translation>
    </message>
    <message>
        <source>Where the GPU metrics are. Without it they are looked for.</source>
        <translation>Wo die GPU-Metriken liegen. Ohne diese Angabe wird danach gesucht.</translation>
    </message>
    <message>
        <source>How far back to count, such as 7d. The default is 24h.</source>
        <translation>Wie weit zurück gezählt wird, etwa 7d. Standard ist 24h.</translation>
    </message>
    <message>
        <source>List only the devices that are held and idle.</source>
        <translation>Nur die Geräte auflisten, die belegt und untätig sind.</translation>
    </message>
    <message>
        <source>Which nodes the JSON lists. By default all, but for why without a name.</source>
        <translation>Welche Nodes das JSON aufführt. Standardmäßig alle, außer bei why ohne Namen.</translation>
    </message>
</context>
<context>
    <name>FormSections</name>
    <message>
        <source>Label key</source>
        <translation>Label-Schlüssel</translation>
    </message>
    <message>
        <source>Label value</source>
        <translation>Label-Wert</translation>
    </message>
    <message>
        <source>Remove label</source>
        <translation>Label entfernen</translation>
    </message>
    <message>
        <source>Annotation key</source>
        <translation>Annotationsschlüssel</translation>
    </message>
    <message>
        <source>Annotation value</source>
        <translation>Annotationswert</translation>
    </message>
    <message>
        <source>Remove annotation</source>
        <translation>Annotation entfernen</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>YAML, as the driver&apos;s manual gives it</source>
        <translation>YAML, wie im Handbuch des Treibers angegeben</translation>
    </message>
    <message>
        <source>Remove config</source>
        <translation>Konfiguration entfernen</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
</context>
<context>
    <name>Gates</name>
    <message numerus="yes">
        <source>Lifted from %n pod(s) in %1.</source>
        <translation>
            <numerusform>Bei %n Pod in %1 aufgehoben.</numerusform>
            <numerusform>Bei %n Pods in %1 aufgehoben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) in %1 (is|are) still gated.</source>
        <translation>
            <numerusform>%n Pod in %1 wartet noch an einem Gate.</numerusform>
            <numerusform>%n Pods in %1 warten noch an einem Gate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Install the definition of Pod Scheduling Readiness?</source>
        <translation>Die Definition von Pod Scheduling Readiness installieren?</translation>
    </message>
    <message>
        <source>This creates the CustomResourceDefinition %1 for the whole cluster. It adds no controller, and changes no pod.</source>
        <translation>Dies erstellt die CustomResourceDefinition %1 für den ganzen Cluster. Es fügt keinen Controller hinzu und ändert keinen Pod.</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Installed the definition in %1.</source>
        <translation>Definition in %1 installiert.</translation>
    </message>
    <message numerus="yes">
        <source>Lift %1 from %n pod(s)?</source>
        <translation>
            <numerusform>%1 bei %n Pod aufheben?</numerusform>
            <numerusform>%1 bei %n Pods aufheben?</numerusform>
        </translation>
    </message>
    <message>
        <source>A pod without gates goes to the scheduler. A gate cannot be put back.</source>
        <translation>Ein Pod ohne Gates geht an den Scheduler. Ein Gate lässt sich nicht wieder setzen.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>%1 is released</source>
        <translation>%1 wird freigegeben</translation>
    </message>
    <message>
        <source>%1 still waits for %2</source>
        <translation>%1 wartet weiter auf %2</translation>
    </message>
    <message>
        <source>%1 has no definition of Pod Scheduling Readiness.</source>
        <translation>%1 hat keine Definition von Pod Scheduling Readiness.</translation>
    </message>
    <message>
        <source>No Kubernetes release has this kind. Claimboard can install it as a custom resource.</source>
        <translation>Keine Kubernetes-Version hat diese Objektart. Claimboard kann sie als Custom Resource installieren.</translation>
    </message>
    <message>
        <source>Install the Definition…</source>
        <translation>Definition installieren…</translation>
    </message>
</context>
<context>
    <name>GpuCluster</name>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Save the GPU Cluster all the same?</source>
        <translation>Den GPU-Cluster trotzdem speichern?</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
</context>
<context>
    <name>GpuClusterDraft</name>
    <message>
        <source>Enabled</source>
        <translation>Aktiviert</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Pull policy</source>
        <translation>Pull-Richtlinie</translation>
    </message>
    <message>
        <source>Pull secrets</source>
        <translation>Pull-Secrets</translation>
    </message>
    <message>
        <source>Feature gates</source>
        <translation>Feature Gates</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Kubelet plugin</source>
        <translation>Kubelet-Plugin</translation>
    </message>
    <message>
        <source>Health check</source>
        <translation>Health-Check</translation>
    </message>
    <message>
        <source>Health check port</source>
        <translation>Health-Check-Port</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Resource requests</source>
        <translation>Ressourcenanforderungen</translation>
    </message>
    <message>
        <source>Resource limits</source>
        <translation>Ressourcenlimits</translation>
    </message>
    <message>
        <source>Host network</source>
        <translation>Host-Netzwerk</translation>
    </message>
    <message>
        <source>Host PID</source>
        <translation>Host-PID</translation>
    </message>
    <message>
        <source>Host port</source>
        <translation>Host-Port</translation>
    </message>
    <message>
        <source>Pod labels in metrics</source>
        <translation>Pod-Labels in Metriken</translation>
    </message>
    <message>
        <source>Pod UID in metrics</source>
        <translation>Pod-UID in Metriken</translation>
    </message>
    <message>
        <source>Allowed pod labels</source>
        <translation>Erlaubte Pod-Labels</translation>
    </message>
    <message>
        <source>Root file system</source>
        <translation>Root-Dateisystem</translation>
    </message>
    <message>
        <source>Driver folder</source>
        <translation>Treiberordner</translation>
    </message>
    <message>
        <source>Kubelet folder</source>
        <translation>Kubelet-Ordner</translation>
    </message>
    <message>
        <source>Priority class</source>
        <translation>Prioritätsklasse</translation>
    </message>
    <message>
        <source>Update strategy</source>
        <translation>Update-Strategie</translation>
    </message>
    <message>
        <source>Rolling update</source>
        <translation>Rolling Update</translation>
    </message>
    <message>
        <source>Max unavailable</source>
        <translation>Max. nicht verfügbar</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>Tolerations</source>
        <translation>Tolerations</translation>
    </message>
    <message>
        <source>Metrics ConfigMap</source>
        <translation>Metrik-ConfigMap</translation>
    </message>
    <message>
        <source>HPC job mapping</source>
        <translation>HPC-Job-Zuordnung</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>Service monitor</source>
        <translation>ServiceMonitor</translation>
    </message>
    <message>
        <source>Additional labels</source>
        <translation>Zusätzliche Labels</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Honor labels</source>
        <translation>Labels beibehalten</translation>
    </message>
    <message>
        <source>Internal traffic policy</source>
        <translation>Richtlinie für internen Traffic</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Scrape timeout</source>
        <translation>Scrape-Timeout</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>group and part</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>DRA Driver</source>
        <translation>DRA-Treiber</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Compute Domains</source>
        <translation>Compute Domains</translation>
    </message>
    <message>
        <source>DCGM</source>
        <translation>DCGM</translation>
    </message>
    <message>
        <source>DCGM Exporter</source>
        <translation>DCGM Exporter</translation>
    </message>
    <message>
        <source>Host Paths</source>
        <translation>Host-Pfade</translation>
    </message>
    <message>
        <source>DaemonSets</source>
        <translation>DaemonSets</translation>
    </message>
</context>
<context>
    <name>Health</name>
    <message>
        <source>Syncing</source>
        <translation>Wird abgeglichen</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Snapshot</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Stale %1</source>
        <translation>Veraltet (%1)</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Signing in to %1…</source>
        <translation>Anmeldung bei %1…</translation>
    </message>
    <message>
        <source>Cancel Sign-in</source>
        <translation>Anmeldung abbrechen</translation>
    </message>
    <message>
        <source>Sign In</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>What you see of %1 is stale since %2.</source>
        <translation>Was Sie von %1 sehen, ist seit %2 veraltet.</translation>
    </message>
    <message>
        <source>%1 was not loaded.</source>
        <translation>%1 wurde nicht geladen.</translation>
    </message>
    <message>
        <source>%1 is not connected.</source>
        <translation>%1 ist nicht verbunden.</translation>
    </message>
    <message>
        <source>%1 is still loading, so this may change.</source>
        <translation>%1 wird noch geladen, daher kann sich dies ändern.</translation>
    </message>
    <message>
        <source>The data is stale: this is how %1 stood at %2.</source>
        <translation>Die Daten sind veraltet: Dies ist der Stand von %1 vom %2.</translation>
    </message>
    <message>
        <source>%1 cannot be read, so this may be out of date.</source>
        <translation>%1 ist nicht lesbar, daher kann dies veraltet sein.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>Answers questions about Dynamic Resource Allocation. It never writes to a cluster.</source>
        <translation>Beantwortet Fragen zur Dynamic Resource Allocation. Schreibt nie in einen Cluster.</translation>
    </message>
    <message>
        <source>SOURCE is kubectl&apos;s current context, or one of:</source>
        <translation>SOURCE ist der aktuelle Kontext von kubectl oder eine dieser Angaben:</translation>
    </message>
    <message>
        <source>Exit status: 0 all is well, 1 something does not fit or is stuck, 2 bad input or no connection, 3 cannot tell.</source>
        <translation>Exit-Status: 0 alles in Ordnung, 1 etwas passt nicht oder hängt, 2 ungültige Eingabe oder keine Verbindung, 3 nicht feststellbar.</translation>
    </message>
    <message>
        <source>COMMAND --help lists a command&apos;s options.</source>
        <translation>COMMAND --help listet die Optionen eines Befehls auf.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>On a page</source>
        <translation>Auf einer Seite</translation>
    </message>
    <message>
        <source>About Claimboard</source>
        <translation>Über Claimboard</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>A dashboard for Kubernetes Dynamic Resource Allocation, under the Apache License 2.0. It uses Qt %1, and icons from Lucide under the ISC licence.</source>
        <translation>Ein Dashboard für Dynamic Resource Allocation in Kubernetes, unter der Apache License 2.0. Es verwendet Qt %1 sowie Symbole von Lucide unter der ISC-Lizenz.</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>Without a cluster, use --demo or --snapshot FILE.</source>
        <translation>Ohne Cluster verwenden Sie --demo oder --snapshot FILE.</translation>
    </message>
    <message>
        <source>The cluster did not answer.</source>
        <translation>Der Cluster hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>Give manifests with -f.</source>
        <translation>Geben Sie Manifeste mit -f an.</translation>
    </message>
    <message>
        <source>There is no Kubernetes object in it.</source>
        <translation>Darin ist kein Kubernetes-Objekt enthalten.</translation>
    </message>
    <message>
        <source>Write %1 as KIND/NAME, such as pod/trainer-0.</source>
        <translation>Schreiben Sie %1 als KIND/NAME, etwa pod/trainer-0.</translation>
    </message>
    <message>
        <source>%1 is not a kind that Claimboard knows.</source>
        <translation>%1 ist keine Objektart, die Claimboard kennt.</translation>
    </message>
    <message>
        <source>There is a %1 in each of the namespaces %2. Choose one with -n.</source>
        <translation>%1 gibt es in jedem der Namespaces %2. Wählen Sie einen mit -n.</translation>
    </message>
    <message>
        <source>--prometheus needs a live cluster.</source>
        <translation>--prometheus braucht einen laufenden Cluster.</translation>
    </message>
</context>
<context>
    <name>JsonSurveyor</name>
    <message>
        <source>The JSON ends too early.</source>
        <translation>Das JSON endet zu früh.</translation>
    </message>
    <message>
        <source>Expected a comma or &quot;]&quot;.</source>
        <translation>Komma oder „]“ erwartet.</translation>
    </message>
    <message>
        <source>Expected a key in double quotes.</source>
        <translation>Schlüssel in doppelten Anführungszeichen erwartet.</translation>
    </message>
    <message>
        <source>Expected a colon.</source>
        <translation>Doppelpunkt erwartet.</translation>
    </message>
    <message>
        <source>Expected a comma or &quot;}&quot;.</source>
        <translation>Komma oder „}“ erwartet.</translation>
    </message>
    <message>
        <source>This string is not closed, or holds a control character or an invalid escape.</source>
        <translation>Dieser String ist nicht geschlossen oder enthält ein Steuerzeichen oder eine ungültige Escape-Sequenz.</translation>
    </message>
    <message>
        <source>Expected a JSON value.</source>
        <translation>JSON-Wert erwartet.</translation>
    </message>
</context>
<context>
    <name>KindCoverage</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 does not serve %2.</source>
        <translation>%1 bietet %2 nicht an.</translation>
    </message>
    <message>
        <source>You are forbidden to list %1 in %2.</source>
        <translation>Sie dürfen %1 in %2 nicht auflisten.</translation>
    </message>
    <message>
        <source>That needs the permissions &quot;list&quot; and &quot;watch&quot; on %1.</source>
        <translation>Dazu sind die Berechtigungen „list“ und „watch“ für %1 nötig.</translation>
    </message>
    <message>
        <source>Only some of the %1 in %2 are shown.</source>
        <translation>Es wird nur ein Teil der %1 in %2 angezeigt.</translation>
    </message>
    <message>
        <source>Others could not be read, or need the permission &quot;list&quot; on %1.</source>
        <translation>Andere konnten nicht gelesen werden oder brauchen die Berechtigung „list“ für %1.</translation>
    </message>
    <message>
        <source>The %1 of %2 could not be read.</source>
        <translation>Die %1 von %2 konnten nicht gelesen werden.</translation>
    </message>
</context>
<context>
    <name>KindSync</name>
    <message>
        <source>Reading %1 fails.</source>
        <translation>Das Lesen von %1 schlägt fehl.</translation>
    </message>
    <message>
        <source>Some %1 cannot be read.</source>
        <translation>Einige %1 sind nicht lesbar.</translation>
    </message>
    <message>
        <source>You may not list %1.</source>
        <translation>Sie dürfen %1 nicht auflisten.</translation>
    </message>
    <message>
        <source>You may list %1 only in %2.</source>
        <translation>Sie dürfen %1 nur in %2 auflisten.</translation>
    </message>
    <message>
        <source>Ask for the verbs list and watch on %1 across the cluster, or name your namespaces under System Settings, Clusters.</source>
        <translation>Bitten Sie um die Verben list und watch für %1 im ganzen Cluster, oder geben Sie Ihre Namespaces unter Systemeinstellungen, Cluster an.</translation>
    </message>
    <message>
        <source>Ask for the verbs list and watch on %1.</source>
        <translation>Bitten Sie um die Verben list und watch für %1.</translation>
    </message>
    <message numerus="yes">
        <source>You may not watch %1, so they are listed again every %n second(s).</source>
        <translation>
            <numerusform>Sie dürfen %1 nicht beobachten, daher werden sie im Abstand von %n Sekunde neu aufgelistet.</numerusform>
            <numerusform>Sie dürfen %1 nicht beobachten, daher werden sie alle %n Sekunden neu aufgelistet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The field %1 of %2 %3 cannot be read.</source>
        <translation>Das Feld %1 von %2 %3 ist nicht lesbar.</translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Node</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Claims</translation>
    </message>
    <message>
        <source>Resource Claim</source>
        <translation>Resource Claim</translation>
    </message>
    <message>
        <source>Resource Claims</source>
        <translation>Resource Claims</translation>
    </message>
    <message>
        <source>Resource Claim Template</source>
        <translation>Resource Claim Template</translation>
    </message>
    <message>
        <source>Resource Claim Templates</source>
        <translation>Resource Claim Templates</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>Resource Slice</source>
        <translation>Resource Slice</translation>
    </message>
    <message>
        <source>Resource Slices</source>
        <translation>Resource Slices</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Pod Scheduling Readiness</source>
        <translation>Pod Scheduling Readiness</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Gates</translation>
    </message>
    <message>
        <source>Device Class</source>
        <translation>Geräteklasse</translation>
    </message>
    <message>
        <source>Device Classes</source>
        <translation>Geräteklassen</translation>
    </message>
    <message>
        <source>Selectors</source>
        <translation>Selektoren</translation>
    </message>
    <message>
        <source>Extended Resource</source>
        <translation>Erweiterte Ressource</translation>
    </message>
    <message>
        <source>Device Taint Rule</source>
        <translation>Geräte-Taint-Regel</translation>
    </message>
    <message>
        <source>Device Taint Rules</source>
        <translation>Geräte-Taint-Regeln</translation>
    </message>
    <message>
        <source>Taint</source>
        <translation>Taint</translation>
    </message>
    <message>
        <source>Resource Class</source>
        <translation>Ressourcenklasse</translation>
    </message>
    <message>
        <source>Resource Classes</source>
        <translation>Ressourcenklassen</translation>
    </message>
    <message>
        <source>Resource Claim Parameters</source>
        <translation>Resource-Claim-Parameter</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodes</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>Taints</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Namespaces</source>
        <translation>Namespaces</translation>
    </message>
    <message>
        <source>GPU Cluster</source>
        <translation>GPU-Cluster</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>Deployment</translation>
    </message>
    <message>
        <source>Deployments</source>
        <translation>Deployments</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>Pod Group</source>
        <translation>Pod-Gruppe</translation>
    </message>
    <message>
        <source>Pod Groups</source>
        <translation>Pod-Gruppen</translation>
    </message>
    <message>
        <source>Gang Size</source>
        <translation>Gang-Größe</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Creation Time</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Driver Version</source>
        <translation>Treiberversion</translation>
    </message>
    <message>
        <source>Compute Domain</source>
        <translation>Compute Domain</translation>
    </message>
    <message>
        <source>Compute Domains</source>
        <translation>Compute Domains</translation>
    </message>
    <message>
        <source>Ready Nodes</source>
        <translation>Bereite Nodes</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Template</translation>
    </message>
    <message>
        <source>Resource Quota</source>
        <translation>Resource Quota</translation>
    </message>
    <message>
        <source>Resource Quotas</source>
        <translation>Resource Quotas</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Nearest Limit</source>
        <translation>Knappstes Limit</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Last Seen</source>
        <translation>Zuletzt gesehen</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Warnings only</source>
        <translation>Nur Warnungen</translation>
    </message>
    <message>
        <source>Stateful Set</source>
        <translation>Stateful Set</translation>
    </message>
    <message>
        <source>Stateful Sets</source>
        <translation>Stateful Sets</translation>
    </message>
    <message>
        <source>Daemon Set</source>
        <translation>Daemon Set</translation>
    </message>
    <message>
        <source>Daemon Sets</source>
        <translation>Daemon Sets</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Cron Job</source>
        <translation>Cron Job</translation>
    </message>
    <message>
        <source>Cron Jobs</source>
        <translation>Cron Jobs</translation>
    </message>
</context>
<context>
    <name>Kubeconfig</name>
    <message>
        <source>This is not a kubeconfig.</source>
        <translation>Dies ist keine kubeconfig.</translation>
    </message>
    <message>
        <source>The context refers to &quot;%1&quot;, which is not among the %2.</source>
        <translation>Der Kontext verweist auf „%1“, was unter %2 nicht vorkommt.</translation>
    </message>
    <message>
        <source>The file defines this name twice.</source>
        <translation>Die Datei definiert diesen Namen doppelt.</translation>
    </message>
    <message>
        <source>The context names no cluster.</source>
        <translation>Der Kontext nennt keinen Cluster.</translation>
    </message>
    <message>
        <source>Correct the kubeconfig, or choose another context.</source>
        <translation>Korrigieren Sie die kubeconfig oder wählen Sie einen anderen Kontext.</translation>
    </message>
    <message>
        <source>No kubeconfig with a context was found.</source>
        <translation>Es wurde keine kubeconfig mit einem Kontext gefunden.</translation>
    </message>
    <message>
        <source>The kubeconfig has no current context.</source>
        <translation>Die kubeconfig hat keinen aktuellen Kontext.</translation>
    </message>
    <message>
        <source>The kubeconfig has no context %1.</source>
        <translation>Die kubeconfig hat keinen Kontext %1.</translation>
    </message>
    <message>
        <source>Choose one of these with --context: %1</source>
        <translation>Wählen Sie mit --context einen davon: %1</translation>
    </message>
    <message>
        <source>This is not base64.</source>
        <translation>Dies ist kein Base64.</translation>
    </message>
    <message>
        <source>Both %1 and %2 are set, and only one may be.</source>
        <translation>%1 und %2 sind beide gesetzt; nur eines ist erlaubt.</translation>
    </message>
    <message>
        <source>This is not an address such as https://example.com:6443.</source>
        <translation>Dies ist keine Adresse wie https://example.com:6443.</translation>
    </message>
    <message>
        <source>A proxy&apos;s address starts with http://, https:// or socks5://.</source>
        <translation>Die Adresse eines Proxys beginnt mit http://, https:// oder socks5://.</translation>
    </message>
    <message>
        <source>This cannot be combined with a certificate authority.</source>
        <translation>Dies lässt sich nicht mit einer Zertifizierungsstelle kombinieren.</translation>
    </message>
    <message>
        <source>This is not a host name.</source>
        <translation>Dies ist kein Hostname.</translation>
    </message>
    <message>
        <source>The plugin has no command.</source>
        <translation>Das Plugin hat keinen Befehl.</translation>
    </message>
    <message>
        <source>This must be client.authentication.k8s.io/v1 or v1beta1.</source>
        <translation>Dies muss client.authentication.k8s.io/v1 oder v1beta1 sein.</translation>
    </message>
    <message>
        <source>This must be Never, IfAvailable or Always.</source>
        <translation>Dies muss Never, IfAvailable oder Always sein.</translation>
    </message>
    <message>
        <source>This holds a control character.</source>
        <translation>Dies enthält ein Steuerzeichen.</translation>
    </message>
    <message>
        <source>Impersonating a UID, a group or an extra needs a user as well.</source>
        <translation>Die Impersonation einer UID, einer Gruppe oder eines Extra-Felds braucht auch einen Benutzer.</translation>
    </message>
    <message>
        <source>A client certificate needs its key.</source>
        <translation>Ein Client-Zertifikat braucht seinen Schlüssel.</translation>
    </message>
    <message>
        <source>Kubernetes has retired the provider %1. Use its exec plugin.</source>
        <translation>Kubernetes hat den Provider %1 eingestellt. Verwenden Sie sein exec-Plugin.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the kubeconfig&apos;s %2.</source>
        <translation>„%1“ fehlt in der kubeconfig unter %2.</translation>
    </message>
    <message>
        <source>Name one with --kubeconfig or KUBECONFIG.</source>
        <translation>Geben Sie eine mit --kubeconfig oder KUBECONFIG an.</translation>
    </message>
</context>
<context>
    <name>KubectlOutput</name>
    <message>
        <source>This is the output of kubectl describe, which is no manifest.</source>
        <translation>Dies ist die Ausgabe von kubectl describe und kein Manifest.</translation>
    </message>
    <message>
        <source>Pass the output of kubectl get -o yaml instead.</source>
        <translation>Übergeben Sie stattdessen die Ausgabe von kubectl get -o yaml.</translation>
    </message>
    <message>
        <source>This is a table from kubectl get, which is no manifest.</source>
        <translation>Dies ist eine Tabelle von kubectl get und kein Manifest.</translation>
    </message>
    <message>
        <source>This is the output of kubectl cluster-info dump, with logs in it.</source>
        <translation>Dies ist die Ausgabe von kubectl cluster-info dump, mit Logs darin.</translation>
    </message>
    <message>
        <source>Run it with --output-directory, and pass that folder.</source>
        <translation>Führen Sie den Befehl mit --output-directory aus und übergeben Sie diesen Ordner.</translation>
    </message>
</context>
<context>
    <name>LineSplitter</name>
    <message>
        <source>The server sent a line longer than the limit of %1 MiB.</source>
        <translation>Der Server hat eine Zeile gesendet, die das Limit von %1 MiB überschreitet.</translation>
    </message>
</context>
<context>
    <name>Lint</name>
    <message>
        <source>Give a selector. Without one, the scheduler applies the taint to every device of the cluster.</source>
        <translation>Geben Sie einen Selektor an. Ohne ihn wendet der Scheduler den Taint auf jedes Gerät des Clusters an.</translation>
    </message>
    <message>
        <source>An empty selector matches every device of the cluster.</source>
        <translation>Ein leerer Selektor trifft auf jedes Gerät des Clusters zu.</translation>
    </message>
    <message>
        <source>The cluster does not serve %1.</source>
        <translation>Der Cluster bietet %1 nicht an.</translation>
    </message>
    <message>
        <source>The cluster does not serve this version. Convert it to %1.</source>
        <translation>Der Cluster bietet diese Version nicht an. Konvertieren Sie nach %1.</translation>
    </message>
    <message>
        <source>An earlier document has the same kind and name, and this one replaces it.</source>
        <translation>Ein früheres Dokument hat dieselbe Art und denselben Namen; dieses ersetzt es.</translation>
    </message>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1 Meinten Sie %2?</translation>
    </message>
    <message>
        <source>On device %1 this ends in an error, which stops scheduling: %2</source>
        <translation>Bei Gerät %1 endet dies in einem Fehler, der das Scheduling stoppt: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s), such as %1, (has|have) no %2. That stops scheduling, so guard it with has().</source>
        <translation>
            <numerusform>%n Gerät, nämlich %1, fehlt %2. Das stoppt das Scheduling; sichern Sie den Zugriff daher mit has() ab.</numerusform>
            <numerusform>%n Geräten, etwa %1, fehlt %2. Das stoppt das Scheduling; sichern Sie den Zugriff daher mit has() ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>No device here has %1, and reading it stops scheduling.</source>
        <translation>Kein Gerät hier hat %1, und der Zugriff darauf stoppt das Scheduling.</translation>
    </message>
    <message>
        <source>%1 Check its domain, and whether it is an attribute or a capacity.</source>
        <translation>%1 Prüfen Sie die Domain und ob es ein Attribut oder eine Kapazität ist.</translation>
    </message>
    <message numerus="yes">
        <source>None of the %n device(s) that (is|are) left passes this selector.</source>
        <translation>
            <numerusform>Das %n verbleibende Gerät erfüllt diesen Selektor nicht.</numerusform>
            <numerusform>Keines der %n verbleibenden Geräte erfüllt diesen Selektor.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster has no class %1.</source>
        <translation>Der Cluster hat keine Klasse %1.</translation>
    </message>
    <message>
        <source>No device of this class is published.</source>
        <translation>Es ist kein Gerät dieser Klasse veröffentlicht.</translation>
    </message>
    <message>
        <source>No matching device has a capacity that is spelt exactly like this.</source>
        <translation>Kein passendes Gerät hat eine Kapazität, die genau so geschrieben wird.</translation>
    </message>
    <message>
        <source>A TPU claim must take every chip of its node, or the pod cannot start. Use allocationMode: All.</source>
        <translation>Ein TPU-Claim muss alle Chips seines Nodes nehmen, sonst kann der Pod nicht starten. Verwenden Sie allocationMode: All.</translation>
    </message>
    <message>
        <source>The matching devices of %1 lack this attribute, so none of them can be chosen.</source>
        <translation>Den passenden Geräten von %1 fehlt dieses Attribut, daher kann keines davon gewählt werden.</translation>
    </message>
    <message>
        <source>On no node do the requests&apos; devices share a value of this attribute, even when all are free.</source>
        <translation>Auf keinem Node haben die Geräte der Anforderungen einen gemeinsamen Wert dieses Attributs, selbst wenn alle frei sind.</translation>
    </message>
    <message>
        <source>Namespace %1 must have the label %2: &quot;true&quot;.</source>
        <translation>Namespace %1 muss das Label %2: &quot;true&quot; haben.</translation>
    </message>
    <message numerus="yes">
        <source>A claim can hold at most %n device(s). The server accepts more, and the scheduler then fails.</source>
        <translation>
            <numerusform>Ein Claim kann höchstens %n Gerät belegen. Der Server akzeptiert mehr, und der Scheduler scheitert dann.</numerusform>
            <numerusform>Ein Claim kann höchstens %n Geräte belegen. Der Server akzeptiert mehr, und der Scheduler scheitert dann.</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs the gate %1 of NVIDIA&apos;s driver, which is off by default. Without it the claim is allocated and then fails on the node.</source>
        <translation>Dies braucht das Gate %1 des NVIDIA-Treibers, das standardmäßig aus ist. Ohne es wird der Claim zugewiesen und scheitert dann auf dem Node.</translation>
    </message>
    <message>
        <source>Devices of %1 often have no %2, and reading it then stops scheduling. Guard it with has().</source>
        <translation>Geräten von %1 fehlt oft %2, und der Zugriff darauf stoppt dann das Scheduling. Sichern Sie ihn mit has() ab.</translation>
    </message>
    <message>
        <source>Namespace %1 has no %2 %3.</source>
        <translation>Im Namespace %1 existiert %2 %3 nicht.</translation>
    </message>
    <message>
        <source>%1 That name belongs to a %2.</source>
        <translation>%1 Dieser Name gehört zu einem Objekt der Art %2.</translation>
    </message>
    <message>
        <source>%1 The one in %2 cannot be used from here.</source>
        <translation>%1 Das Objekt in %2 ist von hier aus nicht verwendbar.</translation>
    </message>
    <message>
        <source>The claim has no request %1, so the container gets no device.</source>
        <translation>Der Claim hat keine Anforderung %1, daher erhält der Container kein Gerät.</translation>
    </message>
    <message>
        <source>No container names this claim in resources.claims. Unless they are network devices, its devices are held and nothing gets them.</source>
        <translation>Kein Container nennt diesen Claim in resources.claims. Sofern es keine Netzwerkgeräte sind, werden seine Geräte belegt, ohne dass sie jemand erhält.</translation>
    </message>
    <message>
        <source>A pod that is created with a node bypasses the scheduler, so nothing allocates its claims.</source>
        <translation>Ein Pod, der mit einem Node erstellt wird, umgeht den Scheduler, daher weist niemand seine Claims zu.</translation>
    </message>
    <message>
        <source>Node %1 offers its GPUs both as this resource and in slices, so two pods can get the same card.</source>
        <translation>Node %1 bietet seine GPUs sowohl als diese Ressource als auch in Slices an, daher können zwei Pods dieselbe Karte erhalten.</translation>
    </message>
    <message>
        <source>An earlier entry names this claim too, so the pod never binds. Name it once, and let both containers use that entry.</source>
        <translation>Ein früherer Eintrag nennt diesen Claim ebenfalls, daher wird der Pod nie gebunden. Nennen Sie ihn einmal und lassen Sie beide Container diesen Eintrag nutzen.</translation>
    </message>
    <message>
        <source>Another template or domain has this name, so pods that use it would not join this domain.</source>
        <translation>Ein anderes Template oder eine andere Domain hat diesen Namen, daher träten Pods, die ihn verwenden, dieser Domain nicht bei.</translation>
    </message>
    <message>
        <source>Which pods this kind makes is not modelled, so they are not checked.</source>
        <translation>Welche Pods diese Objektart erzeugt, ist nicht modelliert. Sie werden daher nicht geprüft.</translation>
    </message>
</context>
<context>
    <name>LintCommand</name>
    <message>
        <source>error:</source>
        <translation>Fehler:</translation>
    </message>
    <message>
        <source>warning:</source>
        <translation>Warnung:</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) checked: %1, %2.</source>
        <translation>
            <numerusform>%n Objekt geprüft: %1, %2.</numerusform>
            <numerusform>%n Objekte geprüft: %1, %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Manifest</name>
    <message>
        <source>The folder has no .yaml, .yml or .json file.</source>
        <translation>Der Ordner enthält keine .yaml-, .yml- oder .json-Datei.</translation>
    </message>
    <message>
        <source>Expected exactly one JSON value.</source>
        <translation>Genau ein JSON-Wert erwartet.</translation>
    </message>
    <message>
        <source>A second document starts here, and only one is expected.</source>
        <translation>Hier beginnt ein zweites Dokument, erwartet wird aber nur eines.</translation>
    </message>
    <message>
        <source>The text starts as UTF-16 but is damaged or cut short.</source>
        <translation>Der Text beginnt als UTF-16, ist aber beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>There is a NUL byte here. The file is not text, or is UTF-16 without a BOM.</source>
        <translation>Hier steht ein NUL-Byte. Die Datei ist kein Text oder ist UTF-16 ohne BOM.</translation>
    </message>
    <message>
        <source>This is not valid UTF-8. Save it as UTF-8.</source>
        <translation>Dies ist kein gültiges UTF-8. Speichern Sie es als UTF-8.</translation>
    </message>
    <message>
        <source>Values are nested deeper than the limit of %1 levels.</source>
        <translation>Die Werte sind tiefer verschachtelt als das Limit von %1 Ebenen.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>Der Ordner kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>This file is compressed with gzip.</source>
        <translation>Diese Datei ist mit gzip komprimiert.</translation>
    </message>
    <message>
        <source>Unpack it with gunzip, or with tar if it is an archive, and pass the result.</source>
        <translation>Entpacken Sie sie mit gunzip, ein Archiv mit tar, und übergeben Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>This key has one value on line %1 and another on line %2. As in kubectl, the last one counts.</source>
        <translation>Dieser Schlüssel hat in Zeile %1 einen Wert und in Zeile %2 einen anderen. Wie bei kubectl gilt der letzte.</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>Pool Status</source>
        <translation>Pool-Status</translation>
    </message>
    <message>
        <source>Extended Resources</source>
        <translation>Erweiterte Ressourcen</translation>
    </message>
    <message>
        <source>Structured Resources (DRA)</source>
        <translation>DRA-Ressourcen</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>What-if</source>
        <translation>Was wäre wenn</translation>
    </message>
    <message>
        <source>Cluster Resources</source>
        <translation>Cluster-Ressourcen</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>System Settings</source>
        <translation>Systemeinstellungen</translation>
    </message>
    <message>
        <source>Menu Item Settings</source>
        <translation>Menüeinträge</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>All Resources</source>
        <translation>Alle Ressourcen</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
</context>
<context>
    <name>MetricsClient</name>
    <message>
        <source>The answer of %1 is larger than the limit of %2 MiB.</source>
        <translation>Die Antwort von %1 überschreitet die Grenze von %2 MiB.</translation>
    </message>
    <message>
        <source>It did not answer in time.</source>
        <translation>Die Antwort kam nicht rechtzeitig.</translation>
    </message>
    <message>
        <source>It answered with status %1.</source>
        <translation>Die Antwort hatte den Status %1.</translation>
    </message>
    <message>
        <source>%1 gave no metrics: %2</source>
        <translation>%1 hat keine Metriken geliefert: %2</translation>
    </message>
    <message>
        <source>Check that it runs and can be reached, or name another Prometheus.</source>
        <translation>Prüfen Sie, ob es läuft und erreichbar ist, oder nennen Sie ein anderes Prometheus.</translation>
    </message>
    <message>
        <source>Ask for the role claimboard-metrics, or give the URL of a Prometheus.</source>
        <translation>Bitten Sie um die Rolle claimboard-metrics, oder geben Sie die URL eines Prometheus an.</translation>
    </message>
    <message>
        <source>It wants a sign-in, and gets none of the cluster&apos;s credentials. Name an address that needs none.</source>
        <translation>Es verlangt eine Anmeldung und erhält keine Zugangsdaten des Clusters. Nennen Sie eine Adresse, die keine braucht.</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>A value is required.</source>
        <translation>Ein Wert ist erforderlich.</translation>
    </message>
    <message numerus="yes">
        <source>Must have at most %n character(s).</source>
        <translation>
            <numerusform>Darf höchstens %n Zeichen haben.</numerusform>
            <numerusform>Darf höchstens %n Zeichen haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use lower-case letters, digits, &apos;-&apos; and &apos;.&apos;, with a letter or digit at each end and beside each dot.</source>
        <translation>Verwenden Sie Kleinbuchstaben, Ziffern, &apos;-&apos; und &apos;.&apos;, mit einem Buchstaben oder einer Ziffer an beiden Enden und neben jedem Punkt.</translation>
    </message>
    <message>
        <source>Use letters, digits, &apos;-&apos;, &apos;_&apos; and &apos;.&apos;, with a letter or digit at each end.</source>
        <translation>Verwenden Sie Buchstaben, Ziffern, &apos;-&apos;, &apos;_&apos; und &apos;.&apos;, mit einem Buchstaben oder einer Ziffer an beiden Enden.</translation>
    </message>
    <message>
        <source>Use lower-case letters, digits and &apos;-&apos;, with a letter or digit at each end.</source>
        <translation>Verwenden Sie Kleinbuchstaben, Ziffern und &apos;-&apos;, mit einem Buchstaben oder einer Ziffer an beiden Enden.</translation>
    </message>
    <message>
        <source>Use lower-case letters, digits, &apos;-&apos;, &apos;.&apos; and &apos;/&apos;, with a letter or digit at each end of each part.</source>
        <translation>Verwenden Sie Kleinbuchstaben, Ziffern, &apos;-&apos;, &apos;.&apos; und &apos;/&apos;, mit einem Buchstaben oder einer Ziffer an beiden Enden jedes Teils.</translation>
    </message>
    <message>
        <source>The part before &apos;/&apos; must be a domain of at most 63 characters, such as gpu.example.com.</source>
        <translation>Der Teil vor &apos;/&apos; muss eine Domain mit höchstens 63 Zeichen sein, etwa gpu.example.com.</translation>
    </message>
    <message>
        <source>Use letters, digits and &apos;_&apos; for the name, and do not begin it with a digit.</source>
        <translation>Verwenden Sie für den Namen Buchstaben, Ziffern und &apos;_&apos;, und beginnen Sie ihn nicht mit einer Ziffer.</translation>
    </message>
    <message>
        <source>Give the domain too, as in gpu.example.com/model.</source>
        <translation>Geben Sie auch die Domain an, wie in gpu.example.com/model.</translation>
    </message>
    <message>
        <source>The part before &apos;/&apos; must be a lower-case domain, such as example.com.</source>
        <translation>Der Teil vor &apos;/&apos; muss eine kleingeschriebene Domain sein, etwa example.com.</translation>
    </message>
    <message>
        <source>Use a name with a domain outside kubernetes.io, such as example.com/gpu.</source>
        <translation>Verwenden Sie einen Namen mit einer Domain außerhalb von kubernetes.io, etwa example.com/gpu.</translation>
    </message>
</context>
<context>
    <name>NodeSelection</name>
    <message>
        <source>No node matches.</source>
        <translation>Kein Node passt dazu.</translation>
    </message>
    <message>
        <source>The driver versions are %1.</source>
        <translation>Die Treiberversionen sind %1.</translation>
    </message>
</context>
<context>
    <name>ObjectCollector</name>
    <message>
        <source>Expected a Kubernetes object, with apiVersion and kind.</source>
        <translation>Kubernetes-Objekt mit apiVersion und kind erwartet.</translation>
    </message>
    <message>
        <source>The items of a List must be a list.</source>
        <translation>Das Feld items einer List muss eine Liste sein.</translation>
    </message>
    <message>
        <source>This field must be text.</source>
        <translation>Dieses Feld muss Text sein.</translation>
    </message>
    <message>
        <source>The object has no %1. Is this field meant to be it?</source>
        <translation>Dem Objekt fehlt %1. Ist dieses Feld damit gemeint?</translation>
    </message>
    <message>
        <source>The object has no %1.</source>
        <translation>Dem Objekt fehlt %1.</translation>
    </message>
    <message>
        <source>The list has no kind, which comes last. The file was probably cut short.</source>
        <translation>Der Liste fehlt das Feld kind, das am Ende steht. Die Datei wurde vermutlich abgeschnitten.</translation>
    </message>
    <message>
        <source>A list and another document run into each other, so objects would be lost.</source>
        <translation>Eine Liste und ein weiteres Dokument gehen ineinander über, sodass Objekte verloren gingen.</translation>
    </message>
    <message>
        <source>Put a line with &quot;---&quot; between them, or pass them as separate files.</source>
        <translation>Setzen Sie eine Zeile mit &quot;---&quot; dazwischen oder übergeben Sie sie als getrennte Dateien.</translation>
    </message>
</context>
<context>
    <name>OutOfMemory</name>
    <message>
        <source>error: There is not enough memory to go on.</source>
        <translation>Fehler: Der Arbeitsspeicher reicht nicht aus, um fortzufahren.</translation>
    </message>
</context>
<context>
    <name>Patch</name>
    <message>
        <source>A JSON patch must be a list of operations.</source>
        <translation>Ein JSON-Patch muss eine Liste von Operationen sein.</translation>
    </message>
    <message>
        <source>The patch operation &quot;%1&quot; fails at &quot;%2&quot;.</source>
        <translation>Die Patch-Operation „%1“ scheitert bei „%2“.</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>Submit %1</source>
        <translation>%1 einreichen</translation>
    </message>
    <message>
        <source>Submit %1, as many as fit</source>
        <translation>%1 einreichen, so viele wie passen</translation>
    </message>
    <message numerus="yes">
        <source>Submit %1 with %n replica(s)</source>
        <translation>
            <numerusform>%1 mit %n Replikat einreichen</numerusform>
            <numerusform>%1 mit %n Replikaten einreichen</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Scale %1 to %n replica(s)</source>
        <translation>
            <numerusform>%1 auf %n Replikat skalieren</numerusform>
            <numerusform>%1 auf %n Replikate skalieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Cordon node %1</source>
        <translation>Node %1 sperren</translation>
    </message>
    <message>
        <source>Uncordon node %1</source>
        <translation>Node %1 entsperren</translation>
    </message>
    <message>
        <source>Drain node %1</source>
        <translation>Node %1 leeren</translation>
    </message>
    <message>
        <source>Taint %1 with %2</source>
        <translation>Taint mit %2 auf %1 setzen</translation>
    </message>
    <message numerus="yes">
        <source>Add %n node(s) like %1</source>
        <translation>
            <numerusform>%n Node wie %1 hinzufügen</numerusform>
            <numerusform>%n Nodes wie %1 hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Schedule %1</source>
        <translation>%1 einplanen</translation>
    </message>
    <message>
        <source>No claim has been made from template %1: %2</source>
        <translation>Aus Template %1 wurde kein Claim erstellt: %2</translation>
    </message>
    <message>
        <source>No claim has been made from template %1. That is the work of kube-controller-manager.</source>
        <translation>Aus Template %1 wurde kein Claim erstellt. Das ist Aufgabe von kube-controller-manager.</translation>
    </message>
    <message>
        <source>It fits on node %1, yet the scheduler says: %2</source>
        <translation>Er passt auf Node %1, doch der Scheduler meldet: %2</translation>
    </message>
    <message>
        <source>The devices fit on node %1, yet scheduler %2 says: %3</source>
        <translation>Die Geräte passen auf Node %1, doch Scheduler %2 meldet: %3</translation>
    </message>
    <message>
        <source>It may have its own rules, or lack one of the features assumed here: %1.</source>
        <translation>Er hat womöglich eigene Regeln, oder ihm fehlt eines der hier angenommenen Features: %1.</translation>
    </message>
    <message>
        <source>It may not have tried again since the cluster changed, or it may have other feature gates or plugins.</source>
        <translation>Er hat es seit der Änderung des Clusters womöglich nicht erneut versucht, oder er hat andere Feature Gates oder Plugins.</translation>
    </message>
    <message>
        <source>Claim %1 has been terminating since %2.</source>
        <translation>Claim %1 wird seit %2 beendet.</translation>
    </message>
    <message>
        <source>It is still reserved for %1/%2, which no longer exists.</source>
        <translation>Er ist noch für %1/%2 reserviert; dieses Objekt existiert nicht mehr.</translation>
    </message>
    <message>
        <source>It keeps its devices until %1/%2 ends.</source>
        <translation>Er behält seine Geräte, bis %1/%2 endet.</translation>
    </message>
    <message>
        <source>Its finalizers are %1.</source>
        <translation>Seine Finalizer sind %1.</translation>
    </message>
    <message>
        <source>Claim %1 is waiting for a pod. It gets its devices when a pod that names it is scheduled.</source>
        <translation>Claim %1 wartet auf einen Pod. Er erhält seine Geräte, sobald ein Pod eingeplant wird, der auf ihn verweist.</translation>
    </message>
    <message>
        <source>Not all pods can be read, so more may be stuck than are shown.</source>
        <translation>Nicht alle Pods sind lesbar, daher hängen womöglich mehr als angezeigt.</translation>
    </message>
    <message>
        <source>Device %1 of claim %2 reports %3, so the scheduler will release it and try again.</source>
        <translation>Gerät %1 von Claim %2 meldet %3, daher gibt der Scheduler es frei und versucht es erneut.</translation>
    </message>
    <message>
        <source>Claim %1 has device %2, and the scheduler waits for its driver to report %3.</source>
        <translation>Claim %1 hat Gerät %2, und der Scheduler wartet darauf, dass dessen Treiber %3 meldet.</translation>
    </message>
    <message numerus="yes">
        <source>By default it gives up in %n minute(s), and allocates again.</source>
        <translation>
            <numerusform>Standardmäßig gibt er in %n Minute auf und weist neu zu.</numerusform>
            <numerusform>Standardmäßig gibt er in %n Minuten auf und weist neu zu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allocation worked, but node %1 could not prepare the devices: %2</source>
        <translation>Die Zuweisung gelang, aber Node %1 konnte die Geräte nicht vorbereiten: %2</translation>
    </message>
    <message>
        <source>Allocation worked, but driver %1 on node %2 could not prepare the devices: %3</source>
        <translation>Die Zuweisung gelang, aber Treiber %1 auf Node %2 konnte die Geräte nicht vorbereiten: %3</translation>
    </message>
    <message>
        <source>Pod %1 of driver %2 is not running on node %3 (%4), so the devices cannot be prepared.</source>
        <translation>Pod %1 von Treiber %2 läuft auf Node %3 nicht (%4), daher können die Geräte nicht vorbereitet werden.</translation>
    </message>
    <message>
        <source>The pod is terminating, and probably waits for driver %1, which is gone from node %2, to release its devices.</source>
        <translation>Der Pod wird beendet und wartet vermutlich darauf, dass Treiber %1 seine Geräte freigibt. Der Treiber fehlt aber auf Node %2.</translation>
    </message>
    <message>
        <source>Deleting the pod by force can hand its device to another pod while its container still runs.</source>
        <translation>Wird das Löschen des Pods erzwungen, kann sein Gerät an einen anderen Pod gehen, während sein Container noch läuft.</translation>
    </message>
    <message>
        <source>Restore driver %1 on node %2.</source>
        <translation>Stellen Sie Treiber %1 auf Node %2 wieder her.</translation>
    </message>
    <message>
        <source>Device %1 of claim %2 on node %3 is unhealthy.</source>
        <translation>Gerät %1 von Claim %2 auf Node %3 ist fehlerhaft.</translation>
    </message>
    <message>
        <source>The driver says: %1</source>
        <translation>Der Treiber meldet: %1</translation>
    </message>
    <message>
        <source>Kubernetes neither evicts the pod nor avoids the device for that. A taint on the device does both.</source>
        <translation>Kubernetes verdrängt deshalb weder den Pod, noch meidet es das Gerät. Ein Taint auf dem Gerät bewirkt beides.</translation>
    </message>
    <message>
        <source>Node %1: %2 Held by %3.</source>
        <translation>Node %1: %2 Belegt von %3.</translation>
    </message>
    <message>
        <source>%1 matching devices are free in all, spread over %2 nodes, but a pod gets its devices from one node.</source>
        <translation>Insgesamt sind %1 passende Geräte frei, verteilt auf %2 Nodes, aber ein Pod erhält seine Geräte von einem einzigen Node.</translation>
    </message>
    <message>
        <source>Node %1: %2 The taint is %3, from the driver.</source>
        <translation>Node %1: %2 Der Taint ist %3 und stammt vom Treiber.</translation>
    </message>
    <message>
        <source>Node %1: %2 The taint is %3, from rule %4.</source>
        <translation>Node %1: %2 Der Taint ist %3 und stammt aus Regel %4.</translation>
    </message>
    <message>
        <source>%1 overlaps %2, which %3 holds.</source>
        <translation>%1 überschneidet sich mit %2, belegt von %3.</translation>
    </message>
    <message>
        <source>A share of %1 takes %2 of %3; %4 of %5 is left.</source>
        <translation>Ein Anteil an %1 braucht %2 %3; übrig sind %4 von %5.</translation>
    </message>
    <message>
        <source>Device %1 has %2. A request must spell a capacity exactly so, and keep to its request policy.</source>
        <translation>Gerät %1 hat %2. Eine Anforderung muss eine Kapazität genau so schreiben und deren Anforderungsrichtlinie einhalten.</translation>
    </message>
    <message>
        <source>No free device for request %1 has %2.</source>
        <translation>Kein freies Gerät für Anforderung %1 hat %2.</translation>
    </message>
    <message>
        <source>The free devices for request %1 have %2: %3.</source>
        <translation>Die freien Geräte für Anforderung %1 haben für %2 die Werte %3.</translation>
    </message>
    <message>
        <source>In request %1, no device of class %2 passes %3.</source>
        <translation>In Anforderung %1 erfüllt kein Gerät der Klasse %2 die Bedingung %3.</translation>
    </message>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1 Meinten Sie %2?</translation>
    </message>
    <message>
        <source>The values of %1 are %2.</source>
        <translation>Die Werte von %1 sind %2.</translation>
    </message>
    <message>
        <source>None of these devices has %1.</source>
        <translation>Keines dieser Geräte hat %1.</translation>
    </message>
    <message>
        <source>No device of the class has %1 there. Did you mean %2?</source>
        <translation>Kein Gerät der Klasse hat dort %1. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>Devices of the class that have %1: %2 of %3. Guard it with %4.</source>
        <translation>Geräte der Klasse, die %1 haben: %2 von %3. Sichern Sie den Zugriff mit %4 ab.</translation>
    </message>
    <message>
        <source>Wait for %1 to end on %2</source>
        <translation>Warten, bis %1 auf %2 endet</translation>
    </message>
    <message>
        <source>Release %1 on %2</source>
        <translation>%1 auf %2 freigeben</translation>
    </message>
    <message>
        <source>Use %1 in place of %2</source>
        <translation>%1 statt %2 verwenden</translation>
    </message>
    <message>
        <source>Let the pod tolerate the node taint %1</source>
        <translation>Den Pod den Node-Taint %1 tolerieren lassen</translation>
    </message>
    <message>
        <source>Select nodes with %1=%2</source>
        <translation>Nodes mit %1=%2 auswählen</translation>
    </message>
    <message>
        <source>Drop the node selector %1=%2</source>
        <translation>Den Node-Selektor %1=%2 weglassen</translation>
    </message>
    <message>
        <source>Drop the required node affinity</source>
        <translation>Die erforderliche Node-Affinität weglassen</translation>
    </message>
    <message>
        <source>Delete the taint rule %1</source>
        <translation>Die Taint-Regel %1 löschen</translation>
    </message>
    <message>
        <source>Lift the scheduling gates</source>
        <translation>Die Scheduling Gates aufheben</translation>
    </message>
    <message>
        <source>In class %1</source>
        <translation>In Klasse %1</translation>
    </message>
    <message>
        <source>Not tainted</source>
        <translation>Ohne Taint</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Most on one node</source>
        <translation>Höchstzahl auf einem Node</translation>
    </message>
    <message>
        <source>One of that name is in namespace %1, but a pod can use only those of its own namespace.</source>
        <translation>Ein Objekt dieses Namens gibt es im Namespace %1, aber ein Pod kann nur die seines eigenen Namespace verwenden.</translation>
    </message>
    <message>
        <source>There is a claim of that name. Refer to it with resourceClaimName.</source>
        <translation>Es gibt einen Claim dieses Namens. Verweisen Sie mit resourceClaimName darauf.</translation>
    </message>
    <message>
        <source>There is a template of that name. Refer to it with resourceClaimTemplateName.</source>
        <translation>Es gibt ein Template dieses Namens. Verweisen Sie mit resourceClaimTemplateName darauf.</translation>
    </message>
    <message>
        <source>Its %1 goes to %2.</source>
        <translation>Seine Ressource %1 geht an %2.</translation>
    </message>
    <message>
        <source>No node has %1=%2. Did you mean %1=%3?</source>
        <translation>Kein Node hat %1=%2. Meinten Sie %1=%3?</translation>
    </message>
    <message>
        <source>It keeps them for as long as it is reserved for %1.</source>
        <translation>Er behält sie, solange er für %1 reserviert ist.</translation>
    </message>
    <message>
        <source>The cluster has no device classes. A DRA driver installs them.</source>
        <translation>Der Cluster hat keine Geräteklassen. Ein DRA-Treiber installiert sie.</translation>
    </message>
    <message>
        <source>The cluster&apos;s classes are %1.</source>
        <translation>Die Klassen des Clusters sind %1.</translation>
    </message>
    <message>
        <source>Node %1: %2</source>
        <translation>Node %1: %2</translation>
    </message>
    <message>
        <source>There is no node with a device of class %1.</source>
        <translation>Es gibt keinen Node mit einem Gerät der Klasse %1.</translation>
    </message>
    <message>
        <source>The cluster has no nodes.</source>
        <translation>Der Cluster hat keine Nodes.</translation>
    </message>
    <message>
        <source>Devices of the class are published, but none for this node.</source>
        <translation>Geräte der Klasse sind veröffentlicht, aber keine für diesen Node.</translation>
    </message>
    <message>
        <source>Driver %1 has published no slice.</source>
        <translation>Treiber %1 hat keinen Slice veröffentlicht.</translation>
    </message>
    <message numerus="yes">
        <source>Driver %1 has published %n slice(s), without a device that class %2 selects.</source>
        <translation>
            <numerusform>Treiber %1 hat %n Slice veröffentlicht, aber kein Gerät, das Klasse %2 auswählt.</numerusform>
            <numerusform>Treiber %1 hat %n Slices veröffentlicht, aber kein Gerät, das Klasse %2 auswählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>No pod of driver %1 was recognised, so whether it runs is unknown.</source>
        <translation>Es wurde kein Pod von Treiber %1 erkannt, daher ist unbekannt, ob er läuft.</translation>
    </message>
    <message>
        <source>Its pod %1 runs on node %2.</source>
        <translation>Sein Pod %1 läuft auf Node %2.</translation>
    </message>
    <message>
        <source>Class %1 has no devices on node %2, where the driver&apos;s pod %3 is not running (%4).</source>
        <translation>Klasse %1 hat keine Geräte auf Node %2, wo der Treiber-Pod %3 nicht läuft (%4).</translation>
    </message>
    <message>
        <source>Read the log of pod %1. A slice that the server refuses shows only there.</source>
        <translation>Lesen Sie das Log von Pod %1. Ein Slice, den der Server ablehnt, ist nur dort zu sehen.</translation>
    </message>
    <message>
        <source>The class name is spelt as the cluster spells it.</source>
        <translation>Der Klassenname ist so geschrieben wie im Cluster.</translation>
    </message>
    <message>
        <source>The class name is spelt as the cluster spells it. Classes that have devices: %1.</source>
        <translation>Der Klassenname ist so geschrieben wie im Cluster. Klassen mit Geräten: %1.</translation>
    </message>
    <message>
        <source>No device of class %1 is published.</source>
        <translation>Es ist kein Gerät der Klasse %1 veröffentlicht.</translation>
    </message>
    <message numerus="yes">
        <source>Ask for %n device(s) in request %1</source>
        <translation>
            <numerusform>In Anforderung %1 %n Gerät verlangen</numerusform>
            <numerusform>In Anforderung %1 %n Geräte verlangen</numerusform>
        </translation>
    </message>
    <message>
        <source>Tolerate the device taint %1 in request %2</source>
        <translation>Den Geräte-Taint %1 in Anforderung %2 tolerieren</translation>
    </message>
    <message>
        <source>Select %1 &quot;%2&quot;</source>
        <translation>%1 &quot;%2&quot; auswählen</translation>
    </message>
    <message>
        <source>Drop the condition %1 from request %2</source>
        <translation>Die Bedingung „%1“ aus Anforderung %2 streichen</translation>
    </message>
    <message>
        <source>Guard the selector with %1</source>
        <translation>Den Selektor mit %1 absichern</translation>
    </message>
    <message>
        <source>Drop the constraint on %1</source>
        <translation>Den Constraint für %1 weglassen</translation>
    </message>
    <message>
        <source>Taint rule %1 has no deviceSelector. It should match nothing, but this release&apos;s scheduler applies it to every device.</source>
        <translation>Taint-Regel %1 hat keinen deviceSelector. Sie sollte auf nichts zutreffen, aber der Scheduler dieser Version wendet sie auf jedes Gerät an.</translation>
    </message>
    <message>
        <source>Up to 1.36.2 the scheduler ignores changes to taint rules, and crashes when a slice changes while any rule exists.</source>
        <translation>Bis 1.36.2 ignoriert der Scheduler Änderungen an Taint-Regeln und stürzt ab, wenn sich ein Slice ändert, solange eine Regel existiert.</translation>
    </message>
    <message>
        <source>With DRAConsumableCapacity on, the 1.34 scheduler checks capacity on the wrong device, and can refuse this request or crash.</source>
        <translation>Ist DRAConsumableCapacity aktiv, prüft der Scheduler von 1.34 die Kapazität am falschen Gerät und kann diese Anforderung ablehnen oder abstürzen.</translation>
    </message>
    <message>
        <source>This release&apos;s scheduler lets equal values through distinctAttribute, so it may pick other devices.</source>
        <translation>Der Scheduler dieser Version lässt bei distinctAttribute gleiche Werte durch und wählt daher womöglich andere Geräte.</translation>
    </message>
    <message>
        <source>This release&apos;s scheduler keeps counters charged for partitions that it passed over, and may refuse what fits.</source>
        <translation>Der Scheduler dieser Version lässt Zähler für verworfene Partitionen belastet und lehnt womöglich ab, was passt.</translation>
    </message>
    <message>
        <source>Asking for all of some partitionable devices can crash this release&apos;s scheduler.</source>
        <translation>Alle Geräte anzufordern kann bei manchen partitionierbaren Geräten den Scheduler dieser Version abstürzen lassen.</translation>
    </message>
    <message>
        <source>This release&apos;s scheduler miscounts the counters of shared partitions, and may allocate overlapping ones or refuse what fits.</source>
        <translation>Der Scheduler dieser Version verrechnet sich bei den Zählern geteilter Partitionen. Er weist womöglich überlappende zu oder lehnt ab, was passt.</translation>
    </message>
    <message>
        <source>Up to 1.36.2 the scheduler fails constraints on list attributes from the second device on.</source>
        <translation>Bis 1.36.2 lässt der Scheduler Constraints für Listenattribute ab dem zweiten Gerät scheitern.</translation>
    </message>
    <message>
        <source>This release&apos;s scheduler repeats a config in the allocation for each request that it names.</source>
        <translation>Der Scheduler dieser Version wiederholt eine Konfiguration in der Zuweisung für jede Anforderung, die sie nennt.</translation>
    </message>
    <message>
        <source>This release&apos;s scheduler does not record tolerations, so a NoExecute taint evicts the pod all the same.</source>
        <translation>Der Scheduler dieser Version vermerkt keine Tolerations, daher verdrängt ein NoExecute-Taint den Pod trotzdem.</translation>
    </message>
    <message>
        <source>The 1.34 scheduler binds a pod that asks for a class&apos;s implicit resource name without giving it a device.</source>
        <translation>Der Scheduler von 1.34 bindet einen Pod, der den impliziten Ressourcennamen einer Klasse anfordert, ohne ihm ein Gerät zu geben.</translation>
    </message>
    <message>
        <source>This release&apos;s scheduler mixes up the counters of two drivers&apos; pools that have one name.</source>
        <translation>Der Scheduler dieser Version verwechselt die Zähler gleichnamiger Pools zweier Treiber.</translation>
    </message>
    <message>
        <source>In 1.33.0 a claim can have only 16 devices.</source>
        <translation>In 1.33.0 kann ein Claim nur 16 Geräte haben.</translation>
    </message>
    <message>
        <source>In 1.36.2 a pod with a claim can fail at binding on a node that offers its extended resource without DRA.</source>
        <translation>In 1.36.2 kann das Binden eines Pods mit Claim auf einem Node scheitern, der dessen erweiterte Ressource ohne DRA anbietet.</translation>
    </message>
    <message>
        <source>On a node that offers its extended resource without DRA, the 1.34 scheduler allocates devices for it all the same if the pod has a claim.</source>
        <translation>Hat der Pod einen Claim, weist der Scheduler von 1.34 für seine erweiterte Ressource auch dann Geräte zu, wenn der Node sie ohne DRA anbietet.</translation>
    </message>
    <message>
        <source>With DRADeviceBindingConditions on, the 1.34 scheduler cannot add a pod to a claim that was allocated while that feature was off.</source>
        <translation>Ist DRADeviceBindingConditions aktiv, kann der Scheduler von 1.34 keinen Pod zu einem Claim hinzufügen, der zugewiesen wurde, als das Feature aus war.</translation>
    </message>
    <message>
        <source>Before 1.36 the scheduler takes slices in a random order, and in some orders it stops with an error here.</source>
        <translation>Vor 1.36 nimmt der Scheduler Slices in zufälliger Reihenfolge, und bei manchen Reihenfolgen bricht er hier mit einem Fehler ab.</translation>
    </message>
    <message>
        <source>Before 1.36 the scheduler takes slices in a random order, so these devices are one possible choice.</source>
        <translation>Vor 1.36 nimmt der Scheduler Slices in zufälliger Reihenfolge, daher sind diese Geräte nur eine mögliche Wahl.</translation>
    </message>
    <message>
        <source>Kubernetes %1 is judged by the rules of %2.</source>
        <translation>Kubernetes %1 wird nach den Regeln von %2 beurteilt.</translation>
    </message>
    <message>
        <source>It is reserved for %1 %2, which only its own controller can release.</source>
        <translation>Er ist für %1 %2 reserviert; das kann nur dessen eigener Controller aufheben.</translation>
    </message>
    <message>
        <source>It is reserved for pod %1, which no longer exists.</source>
        <translation>Er ist für Pod %1 reserviert, der nicht mehr existiert.</translation>
    </message>
    <message>
        <source>It is reserved for an earlier pod %1, with the UID %2, which no longer exists.</source>
        <translation>Er ist für einen früheren Pod %1 mit der UID %2 reserviert, der nicht mehr existiert.</translation>
    </message>
    <message>
        <source>It is reserved for pod %1, which has finished.</source>
        <translation>Er ist für Pod %1 reserviert, der beendet ist.</translation>
    </message>
    <message>
        <source>It is reserved for pod %1.</source>
        <translation>Er ist für Pod %1 reserviert.</translation>
    </message>
    <message>
        <source>The kubelet refuses pod %1: %2</source>
        <translation>Das Kubelet lehnt Pod %1 ab: %2</translation>
    </message>
    <message>
        <source>It is allocated, and no pod uses it.</source>
        <translation>Er ist zugewiesen, und kein Pod verwendet ihn.</translation>
    </message>
    <message>
        <source>It has been deleted, and the finalizer %1 keeps it.</source>
        <translation>Er wurde gelöscht, und der Finalizer %1 hält ihn zurück.</translation>
    </message>
    <message>
        <source>It still holds %1.</source>
        <translation>Er belegt noch %1.</translation>
    </message>
    <message>
        <source>It has no owner, so nothing will delete it.</source>
        <translation>Er hat keinen Besitzer, daher wird ihn nichts löschen.</translation>
    </message>
    <message>
        <source>It holds %1, and no container of pod %2 uses it.</source>
        <translation>Er belegt %1, und kein Container von Pod %2 verwendet ihn.</translation>
    </message>
    <message>
        <source>A container gets a claim&apos;s devices only if its resources.claims names it.</source>
        <translation>Ein Container erhält die Geräte eines Claims nur, wenn er ihn in resources.claims nennt.</translation>
    </message>
    <message numerus="yes">
        <source>Pool %1 has %n slice(s) and announces %2.</source>
        <translation>
            <numerusform>Pool %1 hat %n Slice und kündigt %2 an.</numerusform>
            <numerusform>Pool %1 hat %n Slices und kündigt %2 an.</numerusform>
        </translation>
    </message>
    <message>
        <source>If that lasts, its driver stopped halfway through an update. The driver&apos;s log may say why.</source>
        <translation>Bleibt das so, hat sein Treiber mitten in einer Aktualisierung aufgehört. Das Log des Treibers nennt vielleicht den Grund.</translation>
    </message>
    <message>
        <source>Pool %1 repeats a counter set, or uses a counter that it does not declare.</source>
        <translation>Pool %1 wiederholt einen Zählersatz oder verwendet einen Zähler, den er nicht deklariert.</translation>
    </message>
    <message>
        <source>Pool %1 lists a device twice.</source>
        <translation>Pool %1 führt ein Gerät doppelt auf.</translation>
    </message>
    <message>
        <source>Driver %1 publishes pool %2 without any device.</source>
        <translation>Treiber %1 veröffentlicht Pool %2 ohne jedes Gerät.</translation>
    </message>
    <message>
        <source>The driver&apos;s log may say why it found none.</source>
        <translation>Das Log des Treibers nennt vielleicht den Grund, warum er keines fand.</translation>
    </message>
    <message>
        <source>The shares of device %1 exceed its capacity: %2.</source>
        <translation>Die Anteile an Gerät %1 übersteigen seine Kapazität: %2.</translation>
    </message>
    <message>
        <source>Device %1 is allocated more than once: %2.</source>
        <translation>Gerät %1 ist mehrfach zugewiesen: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) of pool %1 (is|are) allocated, no longer published: %2.</source>
        <translation>
            <numerusform>%n Gerät aus Pool %1 ist zugewiesen, aber nicht mehr veröffentlicht: %2.</numerusform>
            <numerusform>%n Geräte aus Pool %1 sind zugewiesen, aber nicht mehr veröffentlicht: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some drivers withdraw a device while a pod has it. If the pod works, nothing needs doing.</source>
        <translation>Manche Treiber ziehen ein Gerät zurück, solange ein Pod es hat. Wenn der Pod funktioniert, ist nichts zu tun.</translation>
    </message>
    <message>
        <source>Its device %1 on %2 is unhealthy.</source>
        <translation>Sein Gerät %1 auf %2 ist fehlerhaft.</translation>
    </message>
    <message>
        <source>It offers its devices both in slices of %1 and as %2.</source>
        <translation>Er bietet seine Geräte sowohl in Slices von %1 als auch als %2 an.</translation>
    </message>
    <message>
        <source>The device plugin and the DRA driver can each hand out the same device. Run only one.</source>
        <translation>Das Device Plugin und der DRA-Treiber können beide dasselbe Gerät vergeben. Betreiben Sie nur eines von beiden.</translation>
    </message>
    <message>
        <source>Allocated twice</source>
        <translation>Doppelt zugewiesen</translation>
    </message>
    <message>
        <source>Unhealthy</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Slice missing</source>
        <translation>Slice fehlt</translation>
    </message>
    <message>
        <source>Slice empty</source>
        <translation>Slice leer</translation>
    </message>
    <message>
        <source>Pool incomplete</source>
        <translation>Pool unvollständig</translation>
    </message>
    <message>
        <source>Pool invalid</source>
        <translation>Pool ungültig</translation>
    </message>
    <message>
        <source>Offered twice</source>
        <translation>Doppelt angeboten</translation>
    </message>
    <message>
        <source>Leaked</source>
        <translation>Verwaist</translation>
    </message>
    <message>
        <source>Not deleted</source>
        <translation>Nicht gelöscht</translation>
    </message>
    <message>
        <source>Unpublished</source>
        <translation>Nicht veröffentlicht</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Ungenutzt</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) like it (has|have) one.</source>
        <translation>
            <numerusform>%n gleichartiger Node hat einen.</numerusform>
            <numerusform>%n gleichartige Nodes haben einen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claims still hold devices of it there.</source>
        <translation>Claims belegen dort noch Geräte dieses Treibers.</translation>
    </message>
    <message>
        <source>It had one earlier.</source>
        <translation>Früher hatte er einen.</translation>
    </message>
    <message>
        <source>Driver %1 publishes no slice for this node.</source>
        <translation>Treiber %1 veröffentlicht keinen Slice für diesen Node.</translation>
    </message>
    <message>
        <source>Check that the driver has a pod there, and read its log.</source>
        <translation>Prüfen Sie, ob der Treiber dort einen Pod hat, und lesen Sie dessen Log.</translation>
    </message>
    <message>
        <source>The driver&apos;s pod %1 is running. Its log may say why.</source>
        <translation>Der Treiber-Pod %1 läuft. Sein Log nennt vielleicht den Grund.</translation>
    </message>
    <message>
        <source>The driver&apos;s pod %1 is not running: %2.</source>
        <translation>Der Treiber-Pod %1 läuft nicht: %2.</translation>
    </message>
    <message>
        <source>This needs the feature %1, which this cluster (Kubernetes %2) does not have on. The server would refuse or drop its fields.</source>
        <translation>Dies braucht das Feature %1, das in diesem Cluster (Kubernetes %2) nicht aktiv ist. Der Server würde dessen Felder ablehnen oder verwerfen.</translation>
    </message>
    <message>
        <source>This needs the feature %1, and the cluster does not show whether it is on.</source>
        <translation>Dies braucht das Feature %1, und der Cluster zeigt nicht, ob es aktiv ist.</translation>
    </message>
    <message>
        <source>Claim %1 uses the older DRA of Kubernetes 1.30 and 1.31, which Claimboard does not model.</source>
        <translation>Claim %1 verwendet das ältere DRA von Kubernetes 1.30 und 1.31, das Claimboard nicht nachbildet.</translation>
    </message>
    <message>
        <source>The devices fit, but scheduler %1 places this pod, and its rules are not modelled.</source>
        <translation>Die Geräte passen, aber Scheduler %1 platziert diesen Pod, und seine Regeln werden nicht nachgebildet.</translation>
    </message>
    <message>
        <source>The cluster&apos;s %1 have not been read yet.</source>
        <translation>Die %1 des Clusters wurden noch nicht gelesen.</translation>
    </message>
    <message>
        <source>Not all %1 can be read, so what looks free is an upper bound. It takes the permission to list them in every namespace.</source>
        <translation>Nicht alle %1 sind lesbar, daher ist das, was frei scheint, eine Obergrenze. Nötig ist die Berechtigung, sie in jedem Namespace aufzulisten.</translation>
    </message>
    <message>
        <source>The answer depends on %1, not all of which can be read. It takes the permission to list them.</source>
        <translation>Die Antwort hängt von %1 ab, die nicht alle lesbar sind. Nötig ist die Berechtigung, sie aufzulisten.</translation>
    </message>
    <message>
        <source>The node is cordoned.</source>
        <translation>Der Node ist gesperrt.</translation>
    </message>
    <message>
        <source>Only a pod that tolerates the node&apos;s taint %1 could use the claim there.</source>
        <translation>Nur ein Pod, der den Taint %1 des Nodes toleriert, könnte den Claim dort verwenden.</translation>
    </message>
    <message>
        <source>The pod does not tolerate the node&apos;s taint %1.</source>
        <translation>Der Pod toleriert den Taint %1 des Nodes nicht.</translation>
    </message>
    <message>
        <source>The pod names node %1.</source>
        <translation>Der Pod gibt Node %1 vor.</translation>
    </message>
    <message>
        <source>The pod&apos;s node selector wants %1=%2; the node has %1=%3.</source>
        <translation>Der Node-Selektor des Pods verlangt %1=%2; der Node hat %1=%3.</translation>
    </message>
    <message>
        <source>The pod&apos;s node selector wants %1=%2; the node has no such label.</source>
        <translation>Der Node-Selektor des Pods verlangt %1=%2; der Node hat kein solches Label.</translation>
    </message>
    <message>
        <source>The node does not meet the pod&apos;s required node affinity.</source>
        <translation>Der Node erfüllt die erforderliche Node-Affinität des Pods nicht.</translation>
    </message>
    <message>
        <source>The node is not among the suitableNodes of class %1.</source>
        <translation>Der Node gehört nicht zu den suitableNodes der Klasse %1.</translation>
    </message>
    <message>
        <source>All %1 pod slots of the node are taken.</source>
        <translation>Alle %1 Pod-Plätze des Nodes sind belegt.</translation>
    </message>
    <message>
        <source>The pod needs %1 of %2; the node has %3 left of %4.</source>
        <translation>Der Pod braucht %1 %2; auf dem Node sind noch %3 von %4 übrig.</translation>
    </message>
    <message>
        <source>Claim %1 already has devices that the node cannot reach.</source>
        <translation>Claim %1 hat bereits Geräte, die der Node nicht erreichen kann.</translation>
    </message>
    <message>
        <source>Claim %1 already has its devices on node %2.</source>
        <translation>Claim %1 hat seine Geräte bereits auf Node %2.</translation>
    </message>
    <message>
        <source>The pod-level request of %1 for %2 does not cover its containers and claims, which need %3.</source>
        <translation>Die Anforderung von %1 für %2 auf Pod-Ebene deckt seine Container und Claims nicht, die %3 brauchen.</translation>
    </message>
    <message>
        <source>The devices fit, but the pod selects nodes by label, and the node&apos;s labels are not known.</source>
        <translation>Die Geräte passen, aber der Pod wählt Nodes nach Label aus, und die Labels des Nodes sind unbekannt.</translation>
    </message>
    <message>
        <source>Device %1 is charged to the node by capacity %2, of which the claim consumes no share. The scheduler stops with an error.</source>
        <translation>Gerät %1 wird dem Node nach der Kapazität %2 angerechnet, von der der Claim keinen Anteil verbraucht. Der Scheduler bricht mit einem Fehler ab.</translation>
    </message>
    <message>
        <source>Claim %1 provides %2, so a container must list it in resources.claims.</source>
        <translation>Claim %1 stellt %2 bereit, daher muss ein Container ihn in resources.claims aufführen.</translation>
    </message>
    <message>
        <source>The search ran out of steps before it found a solution or proved that there is none.</source>
        <translation>Die Suche erreichte ihr Schrittlimit, bevor sie eine Lösung fand oder bewies, dass es keine gibt.</translation>
    </message>
    <message>
        <source>Pod group %1 does not exist in namespace %2.</source>
        <translation>Pod-Gruppe %1 existiert im Namespace %2 nicht.</translation>
    </message>
    <message>
        <source>Entry %1 of spec.resourceClaims has neither resourceClaimName nor resourceClaimTemplateName.</source>
        <translation>Eintrag %1 von spec.resourceClaims hat weder resourceClaimName noch resourceClaimTemplateName.</translation>
    </message>
    <message>
        <source>Template %1 does not exist in namespace %2.</source>
        <translation>Template %1 existiert im Namespace %2 nicht.</translation>
    </message>
    <message>
        <source>Claim %1 does not exist in namespace %2.</source>
        <translation>Claim %1 existiert im Namespace %2 nicht.</translation>
    </message>
    <message>
        <source>Claim %1 is being deleted, so no further pod can use it.</source>
        <translation>Claim %1 wird gerade gelöscht, daher kann ihn kein weiterer Pod verwenden.</translation>
    </message>
    <message>
        <source>Claim %1 was not created for this pod.</source>
        <translation>Claim %1 wurde nicht für diesen Pod erstellt.</translation>
    </message>
    <message>
        <source>Request %1 asks for class %2, which does not exist.</source>
        <translation>Anforderung %1 verlangt Klasse %2, die nicht existiert.</translation>
    </message>
    <message numerus="yes">
        <source>The scheduler ignores the pod until its scheduling gate(s) %1 (is|are) lifted.</source>
        <translation>
            <numerusform>Der Scheduler ignoriert den Pod, bis sein Scheduling Gate %1 aufgehoben ist.</numerusform>
            <numerusform>Der Scheduler ignoriert den Pod, bis seine Scheduling Gates %1 aufgehoben sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pod sets nodeName %1 and so bypasses the scheduler, which alone allocates claims. Use a node selector.</source>
        <translation>Der Pod setzt nodeName %1 und umgeht so den Scheduler, der als Einziger Claims zuweist. Verwenden Sie einen Node-Selektor.</translation>
    </message>
    <message>
        <source>Which pods a %1 makes is not modelled. Ask about one of its pods instead.</source>
        <translation>Welche Pods ein Objekt der Art %1 erstellt, wird nicht nachgebildet. Fragen Sie stattdessen nach einem seiner Pods.</translation>
    </message>
    <message>
        <source>Claim %1 already has %2 consumers, the most that a claim can have.</source>
        <translation>Claim %1 hat bereits %2 Nutzer; mehr kann ein Claim nicht haben.</translation>
    </message>
    <message>
        <source>Claim %1 provides CPU or memory to another pod, and such a claim cannot be shared.</source>
        <translation>Claim %1 stellt einem anderen Pod CPU oder Arbeitsspeicher bereit, und ein solcher Claim lässt sich nicht teilen.</translation>
    </message>
    <message>
        <source>Pool %1 is incomplete: it has %2 of %3 slices.</source>
        <translation>Pool %1 ist unvollständig: Er hat %2 von %3 Slices.</translation>
    </message>
    <message>
        <source>Pool %1 is invalid: it lists device %2 twice.</source>
        <translation>Pool %1 ist ungültig: Er führt Gerät %2 doppelt auf.</translation>
    </message>
    <message>
        <source>Pool %1 is invalid: a counter set is declared twice, or a device consumes a counter that is not declared.</source>
        <translation>Pool %1 ist ungültig: Ein Zählersatz ist doppelt deklariert, oder ein Gerät verbraucht einen nicht deklarierten Zähler.</translation>
    </message>
    <message>
        <source>Enough devices are free for claim %1, but no set of them has the same %2.</source>
        <translation>Für Claim %1 sind genug Geräte frei, aber keine Auswahl davon stimmt in %2 überein.</translation>
    </message>
    <message>
        <source>Enough devices are free for claim %1, but no set of them all differs in %2.</source>
        <translation>Für Claim %1 sind genug Geräte frei, aber in keiner Auswahl davon unterscheiden sich alle in %2.</translation>
    </message>
    <message>
        <source>The node has no device of class %1.</source>
        <translation>Der Node hat kein Gerät der Klasse %1.</translation>
    </message>
    <message numerus="yes">
        <source>The node has %n device(s) of class %1, and the selectors of request %2 match none.</source>
        <translation>
            <numerusform>Der Node hat %n Gerät der Klasse %1, und die Selektoren von Anforderung %2 treffen auf dieses nicht zu.</numerusform>
            <numerusform>Der Node hat %n Geräte der Klasse %1, und die Selektoren von Anforderung %2 treffen auf keines zu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Request %1 needs %n share(s); the matching devices have room for %2.</source>
        <translation>
            <numerusform>Anforderung %1 braucht %n Anteil; die passenden Geräte haben Platz für %2.</numerusform>
            <numerusform>Anforderung %1 braucht %n Anteile; die passenden Geräte haben Platz für %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Request %1 needs %n device(s); the node has only %2 matching.</source>
        <translation>
            <numerusform>Anforderung %1 braucht %n Gerät; passende auf dem Node: nur %2.</numerusform>
            <numerusform>Anforderung %1 braucht %n Geräte; passende auf dem Node: nur %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Request %1 needs %n device(s); the node has %2 matching, %3 of them tainted.</source>
        <translation>
            <numerusform>Anforderung %1 braucht %n Gerät; passende auf dem Node: %2, davon %3 mit Taint.</numerusform>
            <numerusform>Anforderung %1 braucht %n Geräte; passende auf dem Node: %2, davon %3 mit Taint.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Request %1 needs %n device(s); the node has %2 matching, %3 of them held.</source>
        <translation>
            <numerusform>Anforderung %1 braucht %n Gerät; passende auf dem Node: %2, davon %3 belegt.</numerusform>
            <numerusform>Anforderung %1 braucht %n Geräte; passende auf dem Node: %2, davon %3 belegt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Request %1 needs %n device(s); the node has %2 unallocated, %3 of them overlapped by partitions in use.</source>
        <translation>
            <numerusform>Anforderung %1 braucht %n Gerät; nicht zugewiesene auf dem Node: %2, davon %3 von verwendeten Partitionen überlappt.</numerusform>
            <numerusform>Anforderung %1 braucht %n Geräte; nicht zugewiesene auf dem Node: %2, davon %3 von verwendeten Partitionen überlappt.</numerusform>
        </translation>
    </message>
    <message>
        <source>No matching device can give the capacity that request %1 asks for, even when it is unused.</source>
        <translation>Kein passendes Gerät kann die Kapazität liefern, die Anforderung %1 verlangt, selbst wenn es ungenutzt ist.</translation>
    </message>
    <message numerus="yes">
        <source>Request %1 needs %n device(s); the node has %2 matching, %3 of them with too little capacity left.</source>
        <translation>
            <numerusform>Anforderung %1 braucht %n Gerät; passende auf dem Node: %2, davon %3 mit zu wenig Restkapazität.</numerusform>
            <numerusform>Anforderung %1 braucht %n Geräte; passende auf dem Node: %2, davon %3 mit zu wenig Restkapazität.</numerusform>
        </translation>
    </message>
    <message>
        <source>Together the requests need more matching devices than the node has.</source>
        <translation>Zusammen brauchen die Anforderungen mehr passende Geräte, als der Node hat.</translation>
    </message>
    <message>
        <source>Together the requests need more devices than are untainted.</source>
        <translation>Zusammen brauchen die Anforderungen mehr Geräte, als ohne Taint sind.</translation>
    </message>
    <message>
        <source>Together the requests need more devices than are free.</source>
        <translation>Zusammen brauchen die Anforderungen mehr Geräte, als frei sind.</translation>
    </message>
    <message>
        <source>The free partitions overlap each other, so not enough of them can be made at once.</source>
        <translation>Die freien Partitionen überlappen einander, daher lassen sich nicht genug davon gleichzeitig anlegen.</translation>
    </message>
    <message>
        <source>Together the requests need more capacity than is left.</source>
        <translation>Zusammen brauchen die Anforderungen mehr Kapazität, als übrig ist.</translation>
    </message>
    <message>
        <source>Claim %1 asks for %2 devices, and a claim can have %3 at most. The scheduler stops with an error.</source>
        <translation>Claim %1 verlangt %2 Geräte, und ein Claim kann höchstens %3 haben. Der Scheduler bricht mit einem Fehler ab.</translation>
    </message>
    <message>
        <source>When request %1 comes to it, the scheduler stops with an error, even if another node fits.</source>
        <translation>Sobald Anforderung %1 darauf stößt, bricht der Scheduler mit einem Fehler ab, auch wenn ein anderer Node passt.</translation>
    </message>
    <message>
        <source>Request %1 asks for all devices, so the scheduler stops with an error, even if another node fits.</source>
        <translation>Anforderung %1 verlangt alle Geräte, daher bricht der Scheduler mit einem Fehler ab, auch wenn ein anderer Node passt.</translation>
    </message>
    <message>
        <source>Request %1 asks for all devices, and %2 breaks a constraint of the claim. The scheduler stops with an error.</source>
        <translation>Anforderung %1 verlangt alle Geräte, und %2 verletzt einen Constraint des Claims. Der Scheduler bricht mit einem Fehler ab.</translation>
    </message>
    <message>
        <source>A selector of class %1 fails on device %2: %3.</source>
        <translation>Ein Selektor der Klasse %1 schlägt bei Gerät %2 fehl: %3.</translation>
    </message>
    <message>
        <source>A selector of request %1 fails on device %2: %3.</source>
        <translation>Ein Selektor von Anforderung %1 schlägt bei Gerät %2 fehl: %3.</translation>
    </message>
    <message>
        <source>That is an error, not a mismatch: the scheduler stops, even if another node fits.</source>
        <translation>Das ist ein Fehler und nicht bloß ein fehlender Treffer: Der Scheduler bricht ab, auch wenn ein anderer Node passt.</translation>
    </message>
    <message>
        <source>Gated</source>
        <translation>Wartet am Gate</translation>
    </message>
    <message>
        <source>No such claim</source>
        <translation>Claim fehlt</translation>
    </message>
    <message>
        <source>No such template</source>
        <translation>Template fehlt</translation>
    </message>
    <message>
        <source>Claim not created</source>
        <translation>Claim nicht erstellt</translation>
    </message>
    <message>
        <source>Being deleted</source>
        <translation>Wird gelöscht</translation>
    </message>
    <message>
        <source>Waiting for a pod</source>
        <translation>Wartet auf Pod</translation>
    </message>
    <message>
        <source>Too many users</source>
        <translation>Zu viele Nutzer</translation>
    </message>
    <message>
        <source>Allocated elsewhere</source>
        <translation>Anderswo zugewiesen</translation>
    </message>
    <message>
        <source>No such class</source>
        <translation>Klasse fehlt</translation>
    </message>
    <message>
        <source>No devices</source>
        <translation>Keine Geräte</translation>
    </message>
    <message>
        <source>Driver down</source>
        <translation>Treiber ausgefallen</translation>
    </message>
    <message>
        <source>Selector fails</source>
        <translation>Selektorfehler</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>Too few</source>
        <translation>Zu wenige</translation>
    </message>
    <message>
        <source>Device tainted</source>
        <translation>Gerät mit Taint</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Verwendung</translation>
    </message>
    <message>
        <source>Partitions overlap</source>
        <translation>Partitionen überlappen</translation>
    </message>
    <message>
        <source>No capacity</source>
        <translation>Keine Kapazität</translation>
    </message>
    <message>
        <source>Constraint fails</source>
        <translation>Constraint verletzt</translation>
    </message>
    <message>
        <source>Cordoned</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Node tainted</source>
        <translation>Node mit Taint</translation>
    </message>
    <message>
        <source>Not selected</source>
        <translation>Nicht ausgewählt</translation>
    </message>
    <message>
        <source>No room</source>
        <translation>Kein Platz</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>Wird gebunden</translation>
    </message>
    <message>
        <source>Scheduler refuses</source>
        <translation>Scheduler lehnt ab</translation>
    </message>
    <message>
        <source>Not prepared</source>
        <translation>Nicht vorbereitet</translation>
    </message>
    <message>
        <source>Not visible</source>
        <translation>Nicht sichtbar</translation>
    </message>
    <message>
        <source>Not modelled</source>
        <translation>Nicht nachgebildet</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Verweise</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>Allocation</source>
        <translation>Zuweisung</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>Scheduling</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Any stage</source>
        <translation>Jede Phase</translation>
    </message>
    <message numerus="yes">
        <source>Counting stopped after %n replica(s).</source>
        <translation>
            <numerusform>Die Zählung endete nach %n Replikat.</numerusform>
            <numerusform>Die Zählung endete nach %n Replikaten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim %1 has devices where the pod cannot go and no pod uses them, so the scheduler will release them and allocate it again.</source>
        <translation>Claim %1 hat Geräte dort, wo der Pod nicht laufen kann, und kein Pod verwendet sie. Daher gibt der Scheduler sie frei und weist neu zu.</translation>
    </message>
    <message>
        <source>Pod %1 has a tainted device through an extended resource. Kubernetes overlooks such pods, so it may not be evicted.</source>
        <translation>Pod %1 hat über eine erweiterte Ressource ein Gerät mit Taint. Kubernetes übersieht solche Pods, daher wird er womöglich nicht verdrängt.</translation>
    </message>
    <message>
        <source>Not all pods can be read, so more may be evicted than are shown.</source>
        <translation>Nicht alle Pods sind lesbar, daher werden womöglich mehr verdrängt als angezeigt.</translation>
    </message>
    <message>
        <source>This cluster is not known to have device taint rules on. The answer assumes that it has.</source>
        <translation>Es ist nicht bekannt, dass Geräte-Taint-Regeln in diesem Cluster aktiv sind. Die Antwort nimmt es an.</translation>
    </message>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>ist nicht</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 ist nicht %2</translation>
    </message>
    <message>
        <source>is one of</source>
        <translation>ist eines von</translation>
    </message>
    <message>
        <source>%1 is one of %2</source>
        <translation>%1 ist eines von %2</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>%1 at least %2</source>
        <translation>%1 mindestens %2</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>%1 at most %2</source>
        <translation>%1 höchstens %2</translation>
    </message>
    <message>
        <source>more than</source>
        <translation>größer als</translation>
    </message>
    <message>
        <source>%1 more than %2</source>
        <translation>%1 größer als %2</translation>
    </message>
    <message>
        <source>less than</source>
        <translation>kleiner als</translation>
    </message>
    <message>
        <source>%1 less than %2</source>
        <translation>%1 kleiner als %2</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>enthält</translation>
    </message>
    <message>
        <source>%1 contains %2</source>
        <translation>%1 enthält %2</translation>
    </message>
    <message>
        <source>starts with</source>
        <translation>beginnt mit</translation>
    </message>
    <message>
        <source>%1 starts with %2</source>
        <translation>%1 beginnt mit %2</translation>
    </message>
    <message>
        <source>ends with</source>
        <translation>endet auf</translation>
    </message>
    <message>
        <source>%1 ends with %2</source>
        <translation>%1 endet auf %2</translation>
    </message>
    <message>
        <source>matches</source>
        <translation>passt auf</translation>
    </message>
    <message>
        <source>%1 matches %2</source>
        <translation>%1 passt auf %2</translation>
    </message>
    <message>
        <source>includes</source>
        <translation>hat das Element</translation>
    </message>
    <message>
        <source>%1 includes %2</source>
        <translation>%1 hat das Element %2</translation>
    </message>
    <message>
        <source>exists</source>
        <translation>existiert</translation>
    </message>
    <message>
        <source>%1 exists</source>
        <translation>%1 existiert</translation>
    </message>
    <message>
        <source>is absent</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>%1 is absent</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>No pod of %1 was found, so why it is not ready is not known.</source>
        <translation>Von %1 wurde kein Pod gefunden, daher ist unbekannt, warum es nicht bereit ist.</translation>
    </message>
    <message>
        <source>This release&apos;s scheduler cannot turn back from a request for all devices, and may refuse what fits.</source>
        <translation>Der Scheduler dieser Version kann eine Anforderung aller Geräte nicht zurücknehmen und lehnt womöglich ab, was passt.</translation>
    </message>
    <message>
        <source>The file lacks pods, so more may be stuck than are shown.</source>
        <translation>In der Datei fehlen Pods, daher hängen womöglich mehr als angezeigt.</translation>
    </message>
    <message numerus="yes">
        <source>Request %1 needs %n device(s), and no node has a matching one free.</source>
        <translation>
            <numerusform>Anforderung %1 braucht %n Gerät, und auf keinem Node ist ein passendes frei.</numerusform>
            <numerusform>Anforderung %1 braucht %n Geräte, und auf keinem Node ist ein passendes frei.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Request %1 needs %n device(s) on one node; the most that is free on any node is %2.</source>
        <translation>
            <numerusform>Anforderung %1 braucht %n Gerät auf einem Node; kein Node hat mehr als %2 frei.</numerusform>
            <numerusform>Anforderung %1 braucht %n Geräte auf einem Node; kein Node hat mehr als %2 frei.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Devices on node %2 are held by %3.</source>
        <translation>%1 Geräte auf Node %2 sind von %3 belegt.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The DaemonSet would have no pod: there is no node that it selects and whose taints it tolerates.</source>
        <translation>Das DaemonSet hätte keinen Pod: Es gibt keinen Node, den es auswählt und dessen Taints es toleriert.</translation>
    </message>
    <message>
        <source>The file lacks some %1, so what looks free is an upper bound. They are listed by %2.</source>
        <translation>In der Datei fehlen einige %1, daher ist das, was frei scheint, eine Obergrenze. Auflisten lassen sie sich mit %2.</translation>
    </message>
    <message>
        <source>The answer depends on %1 that the file may lack. They are listed by %2.</source>
        <translation>Die Antwort hängt von %1 ab, die in der Datei fehlen könnten. Auflisten lassen sie sich mit %2.</translation>
    </message>
    <message>
        <source>Pod %1 on node %2 has claim %3, which the file lacks, so what looks free there is an upper bound.</source>
        <translation>Pod %1 auf Node %2 hat Claim %3, der in der Datei fehlt. Was dort frei scheint, ist daher eine Obergrenze.</translation>
    </message>
    <message>
        <source>The file holds no %1 at all. If the cluster has some, add the output of %2.</source>
        <translation>Die Datei enthält gar keine %1. Falls der Cluster welche hat, fügen Sie die Ausgabe von %2 hinzu.</translation>
    </message>
    <message>
        <source>No schedulable node can take it.</source>
        <translation>Kein einplanbarer Node kann ihn aufnehmen.</translation>
    </message>
    <message>
        <source>The file lacks pods, so more may be evicted than are shown.</source>
        <translation>In der Datei fehlen Pods, daher werden womöglich mehr verdrängt als angezeigt.</translation>
    </message>
    <message>
        <source>Make the anti-affinity on %1 preferred</source>
        <translation>Die Anti-Affinität auf %1 nur bevorzugen</translation>
    </message>
    <message>
        <source>Make the pod affinity on %1 preferred</source>
        <translation>Die Pod-Affinität auf %1 nur bevorzugen</translation>
    </message>
    <message>
        <source>Set nodeTaintsPolicy to Honor for %1</source>
        <translation>nodeTaintsPolicy für %1 auf Honor setzen</translation>
    </message>
    <message>
        <source>Raise maxSkew for %1 to %2</source>
        <translation>maxSkew für %1 auf %2 erhöhen</translation>
    </message>
    <message>
        <source>Spread over %1 with ScheduleAnyway</source>
        <translation>Mit ScheduleAnyway über %1 verteilen</translation>
    </message>
    <message>
        <source>Wait for %1 to end</source>
        <translation>Warten, bis %1 endet</translation>
    </message>
    <message>
        <source>Drop the host ports</source>
        <translation>Die Host-Ports weglassen</translation>
    </message>
    <message>
        <source>No pod that the pod&apos;s affinity selects runs in %1=%2.</source>
        <translation>In %1=%2 läuft kein Pod, den die Affinität des Pods auswählt.</translation>
    </message>
    <message>
        <source>The node has no label %1, by which the pod&apos;s affinity goes.</source>
        <translation>Der Node hat kein Label %1, nach dem sich die Affinität des Pods richtet.</translation>
    </message>
    <message>
        <source>The pod&apos;s anti-affinity keeps it out of %1=%2, where pod %3 runs.</source>
        <translation>Die Anti-Affinität des Pods hält ihn von %1=%2 fern, wo Pod %3 läuft.</translation>
    </message>
    <message>
        <source>The anti-affinity of pod %3 keeps this pod out of %1=%2.</source>
        <translation>Die Anti-Affinität von Pod %3 hält diesen Pod von %1=%2 fern.</translation>
    </message>
    <message>
        <source>Anti-affinity keeps the pod out of %1=%2, where another pod goes first.</source>
        <translation>Anti-Affinität hält den Pod von %1=%2 fern, wohin zuerst ein anderer Pod kommt.</translation>
    </message>
    <message>
        <source>Host port %1/%2 is taken by another replica.</source>
        <translation>Der Host-Port %1/%2 ist von einem anderen Replikat belegt.</translation>
    </message>
    <message>
        <source>Host port %1/%2 is taken by pod %3.</source>
        <translation>Der Host-Port %1/%2 ist von Pod %3 belegt.</translation>
    </message>
    <message>
        <source>The node can attach %1 volumes of %2 and has %3; the pod needs %4 more.</source>
        <translation>Der Node kann %1 Volumes von %2 anbinden und hat %3; der Pod braucht %4 weitere.</translation>
    </message>
    <message>
        <source>The node has no label %1, over which the pod is spread.</source>
        <translation>Der Node hat kein Label %1, über das der Pod verteilt wird.</translation>
    </message>
    <message>
        <source>The pod wants %1 domains of %2 and there are %3, so each takes no more than maxSkew, %4.</source>
        <translation>Der Pod verlangt %1 Domänen von %2, und es gibt %3, also nimmt jede höchstens maxSkew, %4.</translation>
    </message>
    <message>
        <source>%1=%2 would have %3 of the pods that are spread and the emptiest domain has %4, but maxSkew is %5.</source>
        <translation>%1=%2 hätte %3 der verteilten Pods und die leerste Domäne hat %4, aber maxSkew ist %5.</translation>
    </message>
    <message>
        <source>Volume claim %1 waits for the scheduler to choose a node, and the pod bypasses it with nodeName.</source>
        <translation>Der Volume-Claim %1 wartet darauf, dass der Scheduler einen Node wählt, und der Pod umgeht ihn mit nodeName.</translation>
    </message>
    <message>
        <source>Volume claim %1 asks for storage class %2, which does not exist.</source>
        <translation>Der Volume-Claim %1 verlangt die Storage-Klasse %2, die nicht existiert.</translation>
    </message>
    <message>
        <source>Volume claim %1 is not bound: no free volume suits it, and no storage class makes one.</source>
        <translation>Der Volume-Claim %1 ist nicht gebunden: Kein freies Volume passt, und keine Storage-Klasse legt eines an.</translation>
    </message>
    <message>
        <source>Volume claim %1 is not bound: %2 has not made its volume.</source>
        <translation>Der Volume-Claim %1 ist nicht gebunden: %2 hat sein Volume nicht angelegt.</translation>
    </message>
    <message>
        <source>Storage class %1 makes the volume of claim %2 before the pod has a node, in a zone of its own choosing.</source>
        <translation>Die Storage-Klasse %1 legt das Volume des Claims %2 an, bevor der Pod einen Node hat, in einer Zone ihrer Wahl.</translation>
    </message>
    <message>
        <source>The volume of claim %1 cannot be reached from the node.</source>
        <translation>Das Volume des Claims %1 ist vom Node aus nicht erreichbar.</translation>
    </message>
    <message>
        <source>The volume of claim %1 is being made for node %2.</source>
        <translation>Das Volume des Claims %1 wird gerade für Node %2 angelegt.</translation>
    </message>
    <message>
        <source>Volume claim %1 is ReadWriteOncePod, and another pod has it.</source>
        <translation>Der Volume-Claim %1 ist ReadWriteOncePod, und ein anderer Pod hat ihn.</translation>
    </message>
    <message>
        <source>Pod %1 has the same disk on the node.</source>
        <translation>Pod %1 nutzt auf dem Node dieselbe Platte.</translation>
    </message>
    <message>
        <source>The volume of claim %1 is in %2=%3, and the node is not.</source>
        <translation>Das Volume des Claims %1 liegt in %2=%3, der Node nicht.</translation>
    </message>
    <message>
        <source>Entries %1 and %2 both name claim %3, which the scheduler then fails to allocate. Name it once, and let both containers use that entry.</source>
        <translation>Die Einträge %1 und %2 nennen beide den Claim %3, dessen Zuweisung dem Scheduler dann misslingt. Nennen Sie ihn einmal, und lassen Sie beide Container diesen Eintrag nutzen.</translation>
    </message>
    <message>
        <source>Persistent volume %1 does not exist.</source>
        <translation>Das Persistent Volume %1 existiert nicht.</translation>
    </message>
    <message>
        <source>Volume claim %1 does not exist in namespace %2.</source>
        <translation>Der Volume-Claim %1 existiert im Namespace %2 nicht.</translation>
    </message>
    <message>
        <source>Volume claim %1 is being deleted.</source>
        <translation>Der Volume-Claim %1 wird gelöscht.</translation>
    </message>
    <message>
        <source>Volume claim %1 has lost its volume.</source>
        <translation>Der Volume-Claim %1 hat sein Volume verloren.</translation>
    </message>
    <message>
        <source>Volume claim %1 has the name that an ephemeral volume needs, and was not made for this pod.</source>
        <translation>Der Volume-Claim %1 trägt den Namen, den ein flüchtiges Volume braucht, und wurde nicht für diesen Pod erstellt.</translation>
    </message>
    <message>
        <source>Volume claim %1 names volume %2, which belongs to another claim.</source>
        <translation>Der Volume-Claim %1 nennt das Volume %2, das einem anderen Claim gehört.</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Over quota</source>
        <translation>Über Kontingent</translation>
    </message>
    <message>
        <source>Rollout hangs</source>
        <translation>Rollout hängt</translation>
    </message>
    <message>
        <source>No such volume</source>
        <translation>Volume fehlt</translation>
    </message>
    <message>
        <source>Volume out of reach</source>
        <translation>Volume unerreichbar</translation>
    </message>
    <message>
        <source>Port taken</source>
        <translation>Port belegt</translation>
    </message>
    <message>
        <source>Pod affinity</source>
        <translation>Pod-Affinität</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Others first</source>
        <translation>Andere zuerst</translation>
    </message>
    <message>
        <source>Depends on placement</source>
        <translation>Je nach Platzierung</translation>
    </message>
    <message>
        <source>Admission</source>
        <translation>Zulassung</translation>
    </message>
    <message>
        <source>The answer depends on the nodes&apos; label %1, and the file holds no nodes.</source>
        <translation>Die Antwort hängt vom Label %1 der Nodes ab, und die Datei enthält keine Nodes.</translation>
    </message>
    <message>
        <source>No free volume for claim %1 is within the node&apos;s reach, and none is made for it.</source>
        <translation>Der Node erreicht kein freies Volume für den Claim %1, und es wird keines dafür angelegt.</translation>
    </message>
    <message>
        <source>Storage class %1 makes no volume for claim %2 where the node is.</source>
        <translation>Die Storage-Klasse %1 legt am Ort des Nodes kein Volume für den Claim %2 an.</translation>
    </message>
    <message>
        <source>Storage class %1 has no %2 left for claim %3 where the node is.</source>
        <translation>Die Storage-Klasse %1 hat am Ort des Nodes keine %2 mehr für den Claim %3.</translation>
    </message>
    <message>
        <source>Volume claim %1 is ReadWriteOnce and has several pods. The scheduler does not keep them on one node, and those on a second cannot start.</source>
        <translation>Der Volume-Claim %1 ist ReadWriteOnce und hat mehrere Pods. Der Scheduler hält sie nicht auf einem Node, und die auf einem zweiten können nicht starten.</translation>
    </message>
    <message>
        <source>its request for %1 is %2, and its limit becomes %3.</source>
        <translation>Die Anforderung für %1 ist %2, und das Limit wird %3.</translation>
    </message>
    <message>
        <source>it must ask for at least %1 of %2.</source>
        <translation>Nötig ist eine Anforderung von mindestens %1 für %2.</translation>
    </message>
    <message>
        <source>it must have a limit of at most %1 for %2.</source>
        <translation>Nötig ist ein Limit von höchstens %1 für %2.</translation>
    </message>
    <message>
        <source>it must have a limit for %1 of at most %2 times its request.</source>
        <translation>Das Limit für %1 darf höchstens das %2-Fache der Anforderung sein.</translation>
    </message>
    <message>
        <source>LimitRange %1 refuses %2: %3</source>
        <translation>LimitRange %1 lehnt %2 ab: %3</translation>
    </message>
    <message>
        <source>volume claim %1</source>
        <translation>den Volume-Claim %1</translation>
    </message>
    <message>
        <source>the pod</source>
        <translation>den Pod</translation>
    </message>
    <message>
        <source>container %1</source>
        <translation>Container %1</translation>
    </message>
    <message>
        <source>Namespace %1 is being deleted, and takes nothing new.</source>
        <translation>Namespace %1 wird gelöscht und nimmt nichts Neues an.</translation>
    </message>
    <message>
        <source>Namespace %1 does not exist.</source>
        <translation>Namespace %1 existiert nicht.</translation>
    </message>
    <message>
        <source>Namespace %1 enforces the Pod Security level %2, which the pod breaks in %3.</source>
        <translation>Namespace %1 erzwingt die Pod-Security-Stufe %2, gegen die der Pod in %3 verstößt.</translation>
    </message>
    <message>
        <source>The pod names PriorityClass %1, which does not exist.</source>
        <translation>Der Pod nennt die PriorityClass %1, die nicht existiert.</translation>
    </message>
    <message>
        <source>The pod sets a priority or a preemption policy other than its class&apos;s. Name a PriorityClass, and leave both out.</source>
        <translation>Der Pod setzt eine andere Priorität oder Preemption-Policy als seine Klasse. Nennen Sie eine PriorityClass, und lassen Sie beides weg.</translation>
    </message>
    <message>
        <source>Quota %1 allows %2 of %3, of which %4 would be in use, and this needs %5 more.</source>
        <translation>Das Kontingent %1 erlaubt %2 für %3, davon wären %4 belegt, und hierfür sind %5 mehr nötig.</translation>
    </message>
    <message>
        <source>Quota %1 counts %2, so container %3 must set it.</source>
        <translation>Das Kontingent %1 zählt %2, also muss Container %3 es angeben.</translation>
    </message>
    <message>
        <source>The pod names RuntimeClass %1, which does not exist.</source>
        <translation>Der Pod nennt die RuntimeClass %1, die nicht existiert.</translation>
    </message>
    <message>
        <source>The pod sets an overhead other than that of RuntimeClass %1.</source>
        <translation>Der Pod setzt einen anderen Overhead als die RuntimeClass %1.</translation>
    </message>
    <message>
        <source>The pod selects nodes with %1=%2, and RuntimeClass %3 those with %1=%4.</source>
        <translation>Der Pod wählt Nodes mit %1=%2, die RuntimeClass %3 solche mit %1=%4.</translation>
    </message>
    <message>
        <source>%1 %2 exists, and its %3 cannot be changed. Delete it first, or choose another name.</source>
        <translation>%1 %2 existiert, und %3 lässt sich nicht ändern. Löschen Sie das Objekt zuerst, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is room for it, but whether %1 %2 makes it again is not modelled.</source>
        <translation>Platz ist da, aber ob %1 %2 ihn neu erstellt, ist nicht modelliert.</translation>
    </message>
    <message>
        <source>There is room for it, but Job %1 cannot be seen, and may have no retry left.</source>
        <translation>Platz ist da, aber Job %1 ist nicht sichtbar und hat vielleicht keinen Versuch mehr übrig.</translation>
    </message>
    <message>
        <source>Job %1 has no retry left for a pod that is evicted, and fails.</source>
        <translation>Job %1 hat für einen verdrängten Pod keinen Versuch mehr übrig und schlägt fehl.</translation>
    </message>
    <message>
        <source>Disruption budget %1 goes by the size of a workload that cannot be seen.</source>
        <translation>Das Disruption-Budget %1 richtet sich nach der Größe eines Workloads, der nicht sichtbar ist.</translation>
    </message>
    <message>
        <source>kubectl refuses the drain without --force, since no controller manages %1.</source>
        <translation>kubectl lehnt das Leeren ohne --force ab, da kein Controller %1 verwaltet.</translation>
    </message>
    <message>
        <source>kubectl refuses the drain without --delete-emptydir-data, and with it the emptyDir data of %1 is lost.</source>
        <translation>kubectl lehnt das Leeren ohne --delete-emptydir-data ab, und damit gehen die emptyDir-Daten von %1 verloren.</translation>
    </message>
    <message>
        <source>The scheduler chooses by chance among equal nodes, so other pods may be evicted than these.</source>
        <translation>Der Scheduler wählt unter gleichwertigen Nodes zufällig, daher können auch andere Pods als diese verdrängt werden.</translation>
    </message>
    <message>
        <source>Between %1 and %2 of its pods fit, depending on which of several equal nodes the scheduler happens to choose.</source>
        <translation>Zwischen %1 und %2 der Pods passen, je nachdem, welchen von mehreren gleichwertigen Nodes der Scheduler zufällig wählt.</translation>
    </message>
    <message>
        <source>Whether there is room for it depends on which pods are scheduled first, and where.</source>
        <translation>Ob Platz für ihn ist, hängt davon ab, welche Pods zuerst eingeplant werden, und wo.</translation>
    </message>
    <message>
        <source>The rolling update of %1 hangs: a new pod needs what an old one holds, and no old one may go first.</source>
        <translation>Das Rolling Update von %1 hängt: Ein neuer Pod braucht, was ein alter hält, und kein alter darf zuerst gehen.</translation>
    </message>
    <message>
        <source>Use the strategy Recreate, or raise maxUnavailable.</source>
        <translation>Verwenden Sie die Strategie Recreate, oder erhöhen Sie maxUnavailable.</translation>
    </message>
    <message>
        <source>Whether pod %1 is placed first is not known: %2</source>
        <translation>Ob Pod %1 zuerst platziert wird, ist nicht bekannt: %2</translation>
    </message>
    <message>
        <source>It would fit on node %1, but the room goes to what is ahead of it in the queue: %2.</source>
        <translation>Auf Node %1 wäre Platz, aber den bekommt, was in der Warteschlange davor steht: %2.</translation>
    </message>
    <message>
        <source>The server refuses it: %1</source>
        <translation>Der Server lehnt es ab: %1</translation>
    </message>
    <message>
        <source>StatefulSet %1 updates no pod while %2 is not ready. Delete that pod once the change is applied.</source>
        <translation>StatefulSet %1 aktualisiert keinen Pod, solange %2 nicht bereit ist. Löschen Sie diesen Pod, sobald die Änderung angewendet ist.</translation>
    </message>
    <message>
        <source>StatefulSet %1 makes it again only once %2 is ready.</source>
        <translation>StatefulSet %1 erstellt ihn erst wieder, wenn %2 bereit ist.</translation>
    </message>
    <message>
        <source>StatefulSet %1 cannot be seen, and may wait until %2 is ready.</source>
        <translation>StatefulSet %1 ist nicht sichtbar und wartet möglicherweise, bis %2 bereit ist.</translation>
    </message>
    <message>
        <source>Several replicas preempt at the same time, so more or other pods may be evicted than these.</source>
        <translation>Mehrere Replikate beanspruchen gleichzeitig Platz, daher können mehr oder andere Pods als diese verdrängt werden.</translation>
    </message>
    <message>
        <source>On some node the scheduler tries so many arrangements of devices that it may time out or stall.</source>
        <translation>Auf einem Node probiert der Scheduler so viele Anordnungen von Geräten, dass er das Zeitlimit überschreiten oder hängen bleiben kann.</translation>
    </message>
    <message>
        <source>This release&apos;s scheduler mixes up a later alternative that asks for all devices with the first. It can refuse what fits, or allocate too few.</source>
        <translation>Der Scheduler dieser Version verwechselt eine spätere Alternative, die alle Geräte anfordert, mit der ersten. Er kann ablehnen, was passt, oder zu wenige zuteilen.</translation>
    </message>
    <message>
        <source>Claim %1 already has its devices, and the pod needs others. In 1.35.0 to 1.35.5, 1.36.0 and 1.36.1, the scheduler fails on such a pod when several nodes can take it.</source>
        <translation>Claim %1 hat seine Geräte schon, und der Pod braucht weitere. In 1.35.0 bis 1.35.5, 1.36.0 und 1.36.1 scheitert der Scheduler an einem solchen Pod, wenn mehrere Nodes ihn aufnehmen können.</translation>
    </message>
    <message>
        <source>That is known defect %1. Only some patch releases of %2 have it, and this cluster&apos;s is not known.</source>
        <translation>Das ist der bekannte Fehler %1. Nur manche Patch-Versionen von %2 haben ihn, und die dieses Clusters ist nicht bekannt.</translation>
    </message>
    <message>
        <source>That is known defect %1 of Kubernetes %2.</source>
        <translation>Das ist der bekannte Fehler %1 von Kubernetes %2.</translation>
    </message>
    <message>
        <source>Scheduler defect</source>
        <translation>Scheduler-Fehler</translation>
    </message>
    <message>
        <source>The snapshot left out parts of the template of %1, so whether this changes it is not known.</source>
        <translation>Der Snapshot hat Teile des Templates von %1 weggelassen, daher ist nicht bekannt, ob dies es ändert.</translation>
    </message>
    <message>
        <source>Partly placed</source>
        <translation>Teilweise platziert</translation>
    </message>
    <message>
        <source>Only %1 of the %2 pods of %3 %4 have a node, and they hold devices while the others wait.</source>
        <translation>Nur %1 der %2 Pods von %3 %4 haben einen Knoten, und sie halten Geräte, während die anderen warten.</translation>
    </message>
    <message>
        <source>If its pods work together, those devices are idle. A gang or a queue starts all of them or none.</source>
        <translation>Wenn die Pods zusammenarbeiten, liegen diese Geräte brach. Eine Gang oder eine Warteschlange startet alle oder keinen.</translation>
    </message>
    <message>
        <source>Pod group %1 is placed together with the others of %2, which is not modelled.</source>
        <translation>Die Pod-Gruppe %1 wird zusammen mit den anderen von %2 platziert, was nicht modelliert ist.</translation>
    </message>
    <message>
        <source>Pod group %1 stays within %2=%3; the node has %2=%4.</source>
        <translation>Die Pod-Gruppe %1 bleibt innerhalb von %2=%3; der Knoten hat %2=%4.</translation>
    </message>
    <message>
        <source>Pod group %1 stays within one %2; the node has no such label.</source>
        <translation>Die Pod-Gruppe %1 bleibt innerhalb eines Werts von %2; der Knoten hat dieses Label nicht.</translation>
    </message>
    <message>
        <source>The pod must have the priority of its pod group %1. Give both the same priority class.</source>
        <translation>Der Pod muss die Priorität seiner Pod-Gruppe %1 haben. Geben Sie beiden dieselbe Prioritätsklasse.</translation>
    </message>
    <message>
        <source>Gang incomplete</source>
        <translation>Gang unvollständig</translation>
    </message>
    <message>
        <source>Pod group %1 starts only with %2 pods, and has %3.</source>
        <translation>Die Pod-Gruppe %1 startet erst mit %2 Pods und hat %3.</translation>
    </message>
    <message>
        <source>Pod group %1 starts only with %2 pods within one %3. The best, %4, has room for %5.</source>
        <translation>Die Pod-Gruppe %1 startet erst mit %2 Pods innerhalb eines Werts von %3. Der beste, %4, hat Platz für %5.</translation>
    </message>
    <message>
        <source>Pod group %1 starts only with %2 pods, and there is room for %3.</source>
        <translation>Die Pod-Gruppe %1 startet erst mit %2 Pods, und es ist Platz für %3.</translation>
    </message>
    <message>
        <source>Set maxSurge to 0, and maxUnavailable to 1 or more.</source>
        <translation>Setzen Sie maxSurge auf 0 und maxUnavailable auf mindestens 1.</translation>
    </message>
    <message>
        <source>Evicted pods are made again in no fixed order, so more or other pods may be preempted than these.</source>
        <translation>Geräumte Pods werden in keiner festen Reihenfolge neu erstellt, daher können mehr oder andere Pods verdrängt werden als diese.</translation>
    </message>
    <message>
        <source>A node is overdue. At %1, %2 said: %3</source>
        <translation>Ein Node ist überfällig. Um %1 meldete %2: %3</translation>
    </message>
    <message>
        <source>A node is on its way. %1 says: %2</source>
        <translation>Ein Node ist unterwegs. %1 meldet: %2</translation>
    </message>
    <message>
        <source>No node is on its way. %1 says: %2</source>
        <translation>Kein Node ist unterwegs. %1 meldet: %2</translation>
    </message>
    <message>
        <source>It has not said why yet.</source>
        <translation>Ein Grund wurde noch nicht genannt.</translation>
    </message>
    <message>
        <source>Its reason is %1: %2</source>
        <translation>Der Grund ist %1: %2</translation>
    </message>
    <message>
        <source>%1 has pod group %2 in queue %3.</source>
        <translation>%1 führt die Pod-Gruppe %2 in der Queue %3.</translation>
    </message>
    <message>
        <source>Its Workload %1 is deactivated, until spec.active is set again.</source>
        <translation>Sein Workload %1 ist deaktiviert, bis spec.active wieder gesetzt wird.</translation>
    </message>
    <message>
        <source>It has its quota, and is not admitted yet.</source>
        <translation>Es hat sein Kontingent und ist noch nicht zugelassen.</translation>
    </message>
    <message>
        <source>It has its quota, and waits for these admission checks: %1.</source>
        <translation>Es hat sein Kontingent und wartet auf diese Zulassungsprüfungen: %1.</translation>
    </message>
    <message>
        <source>It was evicted, and is queued again at %1.</source>
        <translation>Es wurde verdrängt und wird um %1 wieder eingereiht.</translation>
    </message>
    <message>
        <source>Ahead of it: %1.</source>
        <translation>Davor stehen: %1.</translation>
    </message>
    <message>
        <source>Kueue keeps it gated in queue %1.</source>
        <translation>Kueue hält es mit einem Gate in der Queue %1 zurück.</translation>
    </message>
    <message>
        <source>Kueue keeps it suspended in queue %1.</source>
        <translation>Kueue hält es ausgesetzt in der Queue %1.</translation>
    </message>
    <message>
        <source>Kueue keeps it gated in queue %1, at position %2 of %3.</source>
        <translation>Kueue hält es mit einem Gate in der Queue %1 zurück, an Position %2 von %3.</translation>
    </message>
    <message>
        <source>Kueue keeps it suspended in queue %1, at position %2 of %3.</source>
        <translation>Kueue hält es ausgesetzt in der Queue %1, an Position %2 von %3.</translation>
    </message>
    <message>
        <source>It has no Workload. Kueue may not be running, or may not be set up for this kind.</source>
        <translation>Es hat keinen Workload. Vielleicht läuft Kueue nicht oder ist für diese Objektart nicht eingerichtet.</translation>
    </message>
    <message>
        <source>Kueue says: %1</source>
        <translation>Kueue meldet: %1</translation>
    </message>
    <message>
        <source>Kueue has not said why yet.</source>
        <translation>Kueue hat noch keinen Grund genannt.</translation>
    </message>
    <message>
        <source>Its position is not known, since cluster queue %1 orders by past usage.</source>
        <translation>Die Position ist nicht bekannt, da die Cluster-Queue %1 nach bisheriger Nutzung ordnet.</translation>
    </message>
    <message>
        <source>Its position is not known, since not all that waits in cluster queue %1 can be seen.</source>
        <translation>Die Position ist nicht bekannt, da nicht alles sichtbar ist, was in der Cluster-Queue %1 wartet.</translation>
    </message>
    <message>
        <source>Kueue lifts its own gates when it admits the pod.</source>
        <translation>Kueue hebt seine Gates selbst auf, wenn es den Pod zulässt.</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>In Warteschlange</translation>
    </message>
    <message>
        <source>Kueue counts %1 as another resource, by a rule in its configuration.</source>
        <translation>Kueue zählt %1 nach einer Regel seiner Konfiguration als andere Ressource.</translation>
    </message>
    <message>
        <source>Kueue cannot count the devices of %1. It takes only claims that are made from a template and ask for a fixed number.</source>
        <translation>Kueue kann die Geräte von %1 nicht zählen. Es nimmt nur Claims an, die aus einem Template entstehen und eine feste Anzahl anfordern.</translation>
    </message>
    <message>
        <source>Whether Kueue takes the claim %1 depends on its configuration.</source>
        <translation>Ob Kueue den Claim %1 annimmt, hängt von seiner Konfiguration ab.</translation>
    </message>
    <message>
        <source>Which quota the devices of class %1 count against is in Kueue&apos;s configuration, and no Workload shows it.</source>
        <translation>Auf welches Kontingent Geräte der Klasse %1 angerechnet werden, steht in der Konfiguration von Kueue, und kein Workload zeigt es.</translation>
    </message>
    <message>
        <source>Its pods do not tolerate the taint %1 of flavor %2.</source>
        <translation>Seine Pods tolerieren den Taint %1 des Flavors %2 nicht.</translation>
    </message>
    <message>
        <source>Its pods select other nodes than those of flavor %1.</source>
        <translation>Seine Pods wählen andere Nodes als die des Flavors %1.</translation>
    </message>
    <message>
        <source>Cluster queue %1 has no quota for %2.</source>
        <translation>Die Cluster-Queue %1 hat kein Kontingent für %2.</translation>
    </message>
    <message>
        <source>Queue %1 has no quota for the new pods beside the old, and who gets what those give back is not modelled.</source>
        <translation>Die Queue %1 hat kein Kontingent für die neuen Pods neben den alten, und wer erhält, was diese zurückgeben, ist nicht modelliert.</translation>
    </message>
    <message>
        <source>Kueue admits the pods of a group together, which is not modelled.</source>
        <translation>Kueue lässt die Pods einer Gruppe gemeinsam zu; das ist nicht modelliert.</translation>
    </message>
    <message>
        <source>Its workload priority class %1 does not exist.</source>
        <translation>Seine Workload-Prioritätsklasse %1 existiert nicht.</translation>
    </message>
    <message>
        <source>The quotas of cluster queue %1 are overridden by status.effectiveQuotas, which is not modelled.</source>
        <translation>Die Kontingente der Cluster-Queue %1 werden durch status.effectiveQuotas ersetzt; das ist nicht modelliert.</translation>
    </message>
    <message>
        <source>Cluster queue %1 orders by past usage, which is not modelled.</source>
        <translation>Die Cluster-Queue %1 ordnet nach bisheriger Nutzung; das ist nicht modelliert.</translation>
    </message>
    <message>
        <source>Kueue would also admit %1, whose pods may take the room.</source>
        <translation>Kueue würde auch %1 zulassen, dessen Pods den Platz belegen könnten.</translation>
    </message>
    <message>
        <source>Kueue would admit it now from queue %1, on borrowed quota of flavor %2. It does not check that the pods fit those nodes.</source>
        <translation>Kueue würde es jetzt aus der Queue %1 zulassen, mit geliehenem Kontingent des Flavors %2. Ob die Pods auf diese Nodes passen, prüft Kueue nicht.</translation>
    </message>
    <message>
        <source>Kueue would admit it now from queue %1, on quota of flavor %2. It does not check that the pods fit those nodes.</source>
        <translation>Kueue würde es jetzt aus der Queue %1 zulassen, mit Kontingent des Flavors %2. Ob die Pods auf diese Nodes passen, prüft Kueue nicht.</translation>
    </message>
    <message>
        <source>Kueue places the pods of flavor %1 by topology %2, which is not modelled.</source>
        <translation>Kueue platziert die Pods des Flavors %1 nach der Topologie %2; das ist nicht modelliert.</translation>
    </message>
    <message>
        <source>Queue %1 has the quota. What its admission check %2 then does is not modelled.</source>
        <translation>Die Queue %1 hat das Kontingent. Was ihre Zulassungsprüfung %2 danach tut, ist nicht modelliert.</translation>
    </message>
    <message>
        <source>Queue %1 lacks the quota, but Kueue may preempt other workloads for it, which is not modelled.</source>
        <translation>Der Queue %1 fehlt das Kontingent, aber Kueue könnte dafür andere Workloads verdrängen; das ist nicht modelliert.</translation>
    </message>
    <message>
        <source>Kueue would keep it in queue %1, at position %2.</source>
        <translation>Kueue würde es in der Queue %1 halten, an Position %2.</translation>
    </message>
    <message>
        <source>Kueue would keep it in queue %1.</source>
        <translation>Kueue würde es in der Queue %1 halten.</translation>
    </message>
    <message>
        <source>Cluster queue %1 is stopped.</source>
        <translation>Die Cluster-Queue %1 ist angehalten.</translation>
    </message>
    <message>
        <source>The cohorts above cluster queue %1 are each other&apos;s parents.</source>
        <translation>Die Kohorten über der Cluster-Queue %1 sind einander gegenseitig übergeordnet.</translation>
    </message>
    <message>
        <source>Cluster queue %1 is inactive: its flavor %2 does not exist.</source>
        <translation>Die Cluster-Queue %1 ist inaktiv: Ihr Flavor %2 existiert nicht.</translation>
    </message>
    <message>
        <source>Cluster queue %1 is inactive: %2</source>
        <translation>Die Cluster-Queue %1 ist inaktiv: %2</translation>
    </message>
    <message>
        <source>%1 has %2 of it, through cluster queue %3.</source>
        <translation>%1 belegt davon %2, über die Cluster-Queue %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n more workload(s) (has|have) the rest.</source>
        <translation>
            <numerusform>%n weiterer Workload belegt den Rest.</numerusform>
            <numerusform>%n weitere Workloads belegen den Rest.</numerusform>
        </translation>
    </message>
    <message>
        <source>The workloads that have it cannot be seen.</source>
        <translation>Die Workloads, die es belegen, sind nicht sichtbar.</translation>
    </message>
    <message>
        <source>Namespace %1 has no such queue.</source>
        <translation>Der Namespace %1 hat keine solche Queue.</translation>
    </message>
    <message>
        <source>Its queues are: %1.</source>
        <translation>Seine Queues sind: %1.</translation>
    </message>
    <message>
        <source>That queue is stopped.</source>
        <translation>Diese Queue ist angehalten.</translation>
    </message>
    <message>
        <source>Its cluster queue %1 does not exist.</source>
        <translation>Ihre Cluster-Queue %1 existiert nicht.</translation>
    </message>
    <message>
        <source>Cluster queue %1 does not select namespace %2.</source>
        <translation>Die Cluster-Queue %1 wählt den Namespace %2 nicht aus.</translation>
    </message>
    <message>
        <source>It needs %1 %2 in flavor %3, and cluster queue %4 can never get more than %5.</source>
        <translation>Benötigt werden %1 %2 im Flavor %3, und die Cluster-Queue %4 kann nie mehr als %5 erhalten.</translation>
    </message>
    <message>
        <source>It needs %1 %2 in flavor %3, and cluster queue %4 has %5 of %6 left.</source>
        <translation>Benötigt werden %1 %2 im Flavor %3, und die Cluster-Queue %4 hat noch %5 von %6.</translation>
    </message>
    <message>
        <source>These amounts include what it may borrow in cohort %1.</source>
        <translation>Diese Mengen enthalten, was sie in der Kohorte %1 leihen darf.</translation>
    </message>
    <message>
        <source>Cluster queue %1 is StrictFIFO, so nothing passes %2, which is first.</source>
        <translation>Die Cluster-Queue %1 ist StrictFIFO, daher überholt nichts %2 an ihrer Spitze.</translation>
    </message>
    <message>
        <source>%1 can never be admitted, and blocks the queue until it is changed or deleted.</source>
        <translation>%1 kann nie zugelassen werden und blockiert die Queue, bis es geändert oder gelöscht wird.</translation>
    </message>
    <message>
        <source>Waiting can help.</source>
        <translation>Warten kann helfen.</translation>
    </message>
    <message>
        <source>Waiting alone cannot help.</source>
        <translation>Warten allein hilft nicht.</translation>
    </message>
    <message>
        <source>Evict pod %1</source>
        <translation>Pod %1 verdrängen</translation>
    </message>
    <message>
        <source>A node serves one domain at a time, and %1 is labelled for %2.</source>
        <translation>Ein Node dient nur einer Domain zugleich, und %1 trägt das Label von %2.</translation>
    </message>
    <message>
        <source>The pod waits for compute domain %1, which is not ready on node %2.</source>
        <translation>Der Pod wartet auf Compute Domain %1, die auf Node %2 nicht bereit ist.</translation>
    </message>
    <message>
        <source>The pod waits for compute domain %1, which node %2 has not joined.</source>
        <translation>Der Pod wartet auf Compute Domain %1, der Node %2 nicht beigetreten ist.</translation>
    </message>
    <message>
        <source>The domain&apos;s daemon there is pod %1 (%2). Its log may say why.</source>
        <translation>Der Daemon der Domain ist dort Pod %1 (%2). Sein Log nennt vielleicht den Grund.</translation>
    </message>
    <message>
        <source>The domain&apos;s daemon has no pod on that node.</source>
        <translation>Der Daemon der Domain hat auf diesem Node keinen Pod.</translation>
    </message>
    <message>
        <source>The pod waits for compute domain %1, which has %2 of %3 nodes ready.</source>
        <translation>Der Pod wartet auf Compute Domain %1, in der %2 von %3 Nodes bereit sind.</translation>
    </message>
    <message>
        <source>Not ready: %1.</source>
        <translation>Nicht bereit: %1.</translation>
    </message>
    <message>
        <source>which pods a topology spread with an empty selector counts</source>
        <translation>welche Pods ein Topology Spread mit leerem Selektor zählt</translation>
    </message>
    <message>
        <source>Compute domain %1 should make it. Check that the controller of NVIDIA&apos;s driver runs.</source>
        <translation>Compute Domain %1 sollte es anlegen. Prüfen Sie, ob der Controller des NVIDIA-Treibers läuft.</translation>
    </message>
    <message>
        <source>The devices for request %1 skip node operations, which needs the feature %2 on the cluster and among the node&apos;s declared features.</source>
        <translation>Die Geräte für Anforderung %1 überspringen Node-Operationen; dafür muss das Feature %2 im Cluster an und vom Node angegeben sein.</translation>
    </message>
    <message numerus="yes">
        <source>Request %1 needs %n device(s); the node has %2 unallocated, %3 of them in no compatibility group of the partitions in use.</source>
        <translation>
            <numerusform>Anforderung %1 braucht %n Gerät; der Node hat %2 nicht zugewiesene, davon %3 in keiner Kompatibilitätsgruppe der belegten Partitionen.</numerusform>
            <numerusform>Anforderung %1 braucht %n Geräte; der Node hat %2 nicht zugewiesene, davon %3 in keiner Kompatibilitätsgruppe der belegten Partitionen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The free partitions overlap or have no compatibility group in common, so not enough of them can be made at once.</source>
        <translation>Die freien Partitionen überlappen sich oder haben keine gemeinsame Kompatibilitätsgruppe, daher lassen sich nicht genug zugleich anlegen.</translation>
    </message>
    <message>
        <source>Request %1 cannot derive %2 for device %3: %4. The scheduler stops with an error.</source>
        <translation>Anforderung %1 kann %2 für Gerät %3 nicht ableiten: %4. Der Scheduler bricht mit einem Fehler ab.</translation>
    </message>
    <message>
        <source>A slice of driver %1 has the field %2, which Claimboard does not know.</source>
        <translation>Ein Slice des Treibers %1 hat das Feld %2, das Claimboard nicht kennt.</translation>
    </message>
    <message>
        <source>A claim on devices of driver %1 has the field %2, which Claimboard does not know.</source>
        <translation>Ein Claim auf Geräte des Treibers %1 hat das Feld %2, das Claimboard nicht kennt.</translation>
    </message>
    <message>
        <source>whether a capacity is found with and without its driver&apos;s domain</source>
        <translation>ob eine Kapazität mit und ohne die Domain ihres Treibers gefunden wird</translation>
    </message>
    <message>
        <source>what admin access takes of a device</source>
        <translation>was Admin-Zugriff von einem Gerät belegt</translation>
    </message>
    <message>
        <source>whether a device that still has shares can be taken whole</source>
        <translation>ob ein Gerät, das noch Anteile hat, ganz vergeben werden kann</translation>
    </message>
    <message>
        <source>how devices are charged to a node&apos;s CPU and memory</source>
        <translation>wie Geräte auf CPU und Speicher eines Nodes angerechnet werden</translation>
    </message>
    <message>
        <source>Request %1 asks for a negative amount, or for one finer than a thousandth, which the scheduler may refuse with an error.</source>
        <translation>Anforderung %1 verlangt eine negative Menge oder eine, die feiner als ein Tausendstel ist; der Scheduler kann das mit einem Fehler ablehnen.</translation>
    </message>
    <message>
        <source>The size of a share depends on the feature %1, and the cluster does not show whether it is on.</source>
        <translation>Die Größe eines Anteils hängt vom Feature %1 ab, und der Cluster zeigt nicht, ob es an ist.</translation>
    </message>
    <message>
        <source>what a request for all devices does on an incomplete or invalid pool</source>
        <translation>was eine Anforderung aller Geräte bei einem unvollständigen oder ungültigen Pool bewirkt</translation>
    </message>
    <message>
        <source>whether preemption frees devices</source>
        <translation>ob Preemption Geräte freigibt</translation>
    </message>
    <message>
        <source>%1 %2 has the field %3, which Claimboard does not know.</source>
        <translation>%1 %2 hat das Feld %3, das Claimboard nicht kennt.</translation>
    </message>
    <message>
        <source>Claim %1 skips node operations, and the node does not declare that it can.</source>
        <translation>Claim %1 überspringt Node-Operationen, und der Node gibt nicht an, dass er das kann.</translation>
    </message>
    <message>
        <source>Claimboard knows Kubernetes up to %1, and %2 may have changed this: %3.</source>
        <translation>Claimboard kennt Kubernetes bis %1, und %2 kann geändert haben, %3.</translation>
    </message>
    <message>
        <source>whether a toleration without an effect prevents eviction</source>
        <translation>ob eine Toleration ohne Effekt die Verdrängung verhindert</translation>
    </message>
    <message>
        <source>The devices for request %1 have %2 instead. A constraint compares only attributes of the very same name.</source>
        <translation>Die Geräte für Anforderung %1 haben stattdessen %2. Ein Constraint vergleicht nur Attribute genau gleichen Namens.</translation>
    </message>
    <message>
        <source>It fits on node %1, yet scheduler %2 has not looked at it. Check that it is running.</source>
        <translation>Er passt auf Node %1, doch Scheduler %2 hat ihn nicht bearbeitet. Prüfen Sie, ob dieser läuft.</translation>
    </message>
    <message numerus="yes">
        <source>This is pod %1, and %n more (is|are) stuck.</source>
        <translation>
            <numerusform>Das ist Pod %1, und %n weiterer hängt.</numerusform>
            <numerusform>Das ist Pod %1, und %n weitere hängen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read the log of pod %1.</source>
        <translation>Lesen Sie das Log von Pod %1.</translation>
    </message>
    <message>
        <source>Pod %1: %2</source>
        <translation>Pod %1: %2</translation>
    </message>
    <message>
        <source>DaemonSet %1 has no pod on node %2, which lacks the labels that it selects: %3.</source>
        <translation>DaemonSet %1 hat keinen Pod auf Node %2, dem die verlangten Labels fehlen: %3.</translation>
    </message>
    <message>
        <source>DaemonSet %1 has no pod, since no node has the labels that it selects: %2.</source>
        <translation>DaemonSet %1 hat keinen Pod, da kein Node die verlangten Labels hat: %2.</translation>
    </message>
    <message>
        <source>Pod %1 of DaemonSet %2 is not scheduled on node %3. %4</source>
        <translation>Pod %1 von DaemonSet %2 ist auf Node %3 nicht eingeplant. %4</translation>
    </message>
    <message>
        <source>DaemonSet %1 has no pod on node %2.</source>
        <translation>DaemonSet %1 hat keinen Pod auf Node %2.</translation>
    </message>
    <message>
        <source>DaemonSet %1 has no pod on node %2, whose taint %3 it does not tolerate.</source>
        <translation>DaemonSet %1 hat keinen Pod auf Node %2, dessen Taint %3 es nicht toleriert.</translation>
    </message>
    <message>
        <source>Pod %1 on node %2 is %3.</source>
        <translation>Pod %1 auf Node %2 ist %3.</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>%1 The kubelet says: %2</source>
        <translation>%1 Das Kubelet meldet: %2</translation>
    </message>
    <message>
        <source>Read the log of the previous run of container %1 in pod %2.</source>
        <translation>Lesen Sie das Log des vorigen Laufs von Container %1 in Pod %2.</translation>
    </message>
    <message>
        <source>Read the log of container %1 in pod %2.</source>
        <translation>Lesen Sie das Log von Container %1 in Pod %2.</translation>
    </message>
    <message>
        <source>The kubelet on node %1 rejected the pod (%2).</source>
        <translation>Das Kubelet auf Node %1 hat den Pod abgelehnt (%2).</translation>
    </message>
    <message>
        <source>The pod was ended on node %1 (%2).</source>
        <translation>Der Pod wurde auf Node %1 beendet (%2).</translation>
    </message>
    <message>
        <source>A pod that has failed is not tried again, and no controller replaces this one.</source>
        <translation>Ein gescheiterter Pod wird nicht erneut versucht, und diesen ersetzt kein Controller.</translation>
    </message>
    <message>
        <source>Node %1 cannot mount a volume of the pod.</source>
        <translation>Node %1 kann ein Volume des Pods nicht einhängen.</translation>
    </message>
    <message>
        <source>Node %1 cannot set up the pod&apos;s sandbox and network.</source>
        <translation>Node %1 kann Sandbox und Netzwerk des Pods nicht einrichten.</translation>
    </message>
    <message>
        <source>It last exited with code %1.</source>
        <translation>Zuletzt endete er mit Code %1.</translation>
    </message>
    <message>
        <source>It last exited with code %1: %2</source>
        <translation>Zuletzt endete er mit Code %1: %2</translation>
    </message>
    <message>
        <source>Container %1 keeps crashing.</source>
        <translation>Container %1 stürzt immer wieder ab.</translation>
    </message>
    <message>
        <source>Container %1 has failed.</source>
        <translation>Container %1 ist gescheitert.</translation>
    </message>
    <message numerus="yes">
        <source>It has been restarted %n time(s).</source>
        <translation>
            <numerusform>Er wurde %n-mal neu gestartet.</numerusform>
            <numerusform>Er wurde %n-mal neu gestartet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its memory is limited to %1.</source>
        <translation>Sein Speicher ist auf %1 begrenzt.</translation>
    </message>
    <message>
        <source>Container %1 cannot be started (%2).</source>
        <translation>Container %1 lässt sich nicht starten (%2).</translation>
    </message>
    <message>
        <source>Image %1 of container %2 cannot be pulled (%3).</source>
        <translation>Image %1 von Container %2 lässt sich nicht laden (%3).</translation>
    </message>
    <message>
        <source>The pod has started, and does not become ready.</source>
        <translation>Der Pod ist gestartet und wird nicht bereit.</translation>
    </message>
    <message>
        <source>That has been so since %1.</source>
        <translation>Das ist seit %1 so.</translation>
    </message>
    <message>
        <source>The pod waits for its init container %1 to end.</source>
        <translation>Der Pod wartet auf das Ende seines Init-Containers %1.</translation>
    </message>
    <message>
        <source>The kubelet on node %1 has not taken up the pod.</source>
        <translation>Das Kubelet auf Node %1 hat den Pod nicht übernommen.</translation>
    </message>
    <message>
        <source>The pod is still %1 on node %2, and no failure is reported.</source>
        <translation>Der Pod ist auf Node %2 noch immer %1, und kein Fehler ist gemeldet.</translation>
    </message>
    <message>
        <source>The kubelet may be pulling a large image.</source>
        <translation>Vielleicht lädt das Kubelet ein großes Image.</translation>
    </message>
    <message>
        <source>The pod is still terminating on node %1, past its grace period.</source>
        <translation>Der Pod wird auf Node %1 noch immer beendet, obwohl seine Frist abgelaufen ist.</translation>
    </message>
    <message>
        <source>The pod has failed.</source>
        <translation>Der Pod ist gescheitert.</translation>
    </message>
    <message>
        <source>The pod is on node %1, which is not ready.</source>
        <translation>Der Pod ist auf Node %1, der nicht bereit ist.</translation>
    </message>
    <message>
        <source>%1 is offered by %2.</source>
        <translation>%1 wird von %2 angeboten.</translation>
    </message>
    <message>
        <source>Driver %1 publishes devices through DRA. Ask for them with a claim, or give their class the extendedResourceName %2.</source>
        <translation>Treiber %1 veröffentlicht Geräte über DRA. Fordern Sie sie mit einem Claim an, oder geben Sie ihrer Klasse den extendedResourceName %2.</translation>
    </message>
    <message>
        <source>Read the log of the device plugin&apos;s pod %1.</source>
        <translation>Lesen Sie das Log von Pod %1 des Device-Plugins.</translation>
    </message>
    <message>
        <source>%1 Its device plugin is not running. %2</source>
        <translation>%1 Das Device-Plugin läuft nicht. %2</translation>
    </message>
    <message>
        <source>Node %1: %2 Its capacity is %3, and the kubelet counts %4 as unhealthy.</source>
        <translation>Node %1: %2 Seine Kapazität ist %3, und das Kubelet zählt %4 als defekt.</translation>
    </message>
    <message>
        <source>No node offers %1.</source>
        <translation>Kein Node bietet %1 an.</translation>
    </message>
    <message>
        <source>Node %1 does not offer %2.</source>
        <translation>Node %1 bietet %2 nicht an.</translation>
    </message>
    <message>
        <source>It would fit on node %1 in place of %2.</source>
        <translation>Er würde auf Node %1 an die Stelle von %2 passen.</translation>
    </message>
    <message>
        <source>Of the node&apos;s %1 of %2, %3 count as healthy.</source>
        <translation>Von den %1 %2 des Nodes gelten %3 als intakt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 %2 has %3 of its %n pod(s).</source>
        <translation>
            <numerusform>%1 %2 hat %3 von %n Pod.</numerusform>
            <numerusform>%1 %2 hat %3 von %n Pods.</numerusform>
        </translation>
    </message>
    <message>
        <source>It makes the next only once pod %1 is ready.</source>
        <translation>Der nächste entsteht erst, wenn Pod %1 bereit ist.</translation>
    </message>
    <message>
        <source>It waits for pod %1 to end.</source>
        <translation>Es wartet auf das Ende von Pod %1.</translation>
    </message>
    <message>
        <source>It is paused.</source>
        <translation>Es ist pausiert.</translation>
    </message>
    <message>
        <source>No refusal is on record, so check that its controller runs and what it logs.</source>
        <translation>Keine Ablehnung ist verzeichnet. Prüfen Sie, ob der Controller läuft und was er protokolliert.</translation>
    </message>
    <message>
        <source>Not all pods of %1 were found, so why it is not ready is not known.</source>
        <translation>Nicht alle Pods von %1 wurden gefunden. Warum es nicht bereit ist, ist daher unbekannt.</translation>
    </message>
    <message>
        <source>%1 %2 is suspended, so it makes no pods.</source>
        <translation>%1 %2 ist angehalten und erzeugt daher keine Pods.</translation>
    </message>
    <message>
        <source>Resume it by setting %1 to false.</source>
        <translation>Setzen Sie %1 auf false, um fortzufahren.</translation>
    </message>
    <message>
        <source>Its pods would then be refused. %1</source>
        <translation>Die Pods würden dann abgelehnt. %1</translation>
    </message>
    <message>
        <source>The server refuses its pods.</source>
        <translation>Der Server lehnt die Pods ab.</translation>
    </message>
    <message>
        <source>The server refuses its pods: %1</source>
        <translation>Der Server lehnt die Pods ab: %1</translation>
    </message>
    <message>
        <source>%1 %2 has failed (%3), and makes no more pods.</source>
        <translation>%1 %2 ist gescheitert (%3) und erzeugt keine Pods mehr.</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Pods missing</source>
        <translation>Pods fehlen</translation>
    </message>
    <message>
        <source>Kubelet refuses</source>
        <translation>Kubelet lehnt ab</translation>
    </message>
    <message>
        <source>Not mounted</source>
        <translation>Nicht eingehängt</translation>
    </message>
    <message>
        <source>No sandbox</source>
        <translation>Keine Sandbox</translation>
    </message>
    <message>
        <source>Container fails</source>
        <translation>Container scheitert</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>Its pods are completed by %1, which is in neither the files nor what can be seen of the cluster.</source>
        <translation>Die Pods werden durch %1 vervollständigt, und das steht weder in den Dateien noch im sichtbaren Teil des Clusters.</translation>
    </message>
    <message>
        <source>What %1 does to its pods is not modelled.</source>
        <translation>Wie sich %1 auf die Pods auswirkt, ist nicht modelliert.</translation>
    </message>
    <message>
        <source>No containers were found for its pod set %1.</source>
        <translation>Für die Pod-Menge %1 wurden keine Container gefunden.</translation>
    </message>
    <message>
        <source>%1 %2 is suspended. It is judged as if it were resumed.</source>
        <translation>%1 %2 ist angehalten. Die Antwort gilt für den Fall der Fortsetzung.</translation>
    </message>
    <message>
        <source>The pods of %1 are not all alike, so the most that fit is not counted. Ask about a number of replicas.</source>
        <translation>Die Pods von %1 sind nicht alle gleich, daher wird die Höchstzahl nicht ermittelt. Fragen Sie nach einer bestimmten Zahl von Replikaten.</translation>
    </message>
    <message>
        <source>The pods of %1 are placed group by group, which is worked out for at most %2 groups and %3 pods.</source>
        <translation>Die Pods von %1 werden gruppenweise platziert. Das wird für höchstens %2 Gruppen und %3 Pods berechnet.</translation>
    </message>
    <message>
        <source>No pods are known to come of these, so they are not judged: %1.</source>
        <translation>Aus diesen Objekten entstehen, soweit bekannt, keine Pods. Sie werden nicht beurteilt: %1.</translation>
    </message>
    <message>
        <source>The new pods of %1 are judged beside the old, which serve until then.</source>
        <translation>Die neuen Pods von %1 werden neben den alten beurteilt, die bis dahin weiterlaufen.</translation>
    </message>
    <message>
        <source>Drain %1 nodes: %2</source>
        <translation>%1 Nodes leeren: %2</translation>
    </message>
    <message>
        <source>Cordon %1 nodes: %2</source>
        <translation>%1 Nodes sperren: %2</translation>
    </message>
    <message>
        <source>Uncordon %1 nodes: %2</source>
        <translation>%1 Nodes entsperren: %2</translation>
    </message>
    <message>
        <source>It would be preempted, and nothing would recreate it.</source>
        <translation>Er würde verdrängt, und nichts würde ihn neu erstellen.</translation>
    </message>
    <message>
        <source>Whether every evicted pod finds room depends on the scheduler&apos;s choices.</source>
        <translation>Ob jeder verdrängte Pod Platz findet, hängt von der Wahl des Schedulers ab.</translation>
    </message>
    <message>
        <source>Not all of its pods are sure to get a node.</source>
        <translation>Nicht alle Pods erhalten sicher einen Node.</translation>
    </message>
    <message>
        <source>It has several disruption budgets, %1, and the eviction API refuses such a pod.</source>
        <translation>Er hat mehrere Disruption-Budgets, %1, und die Eviction-API lehnt einen solchen Pod ab.</translation>
    </message>
    <message>
        <source>Disruption budget %1 allows no further eviction.</source>
        <translation>Das Disruption-Budget %1 erlaubt keine weitere Verdrängung.</translation>
    </message>
    <message>
        <source>Stop %1, whose devices are idle</source>
        <translation>%1 stoppen, dessen Geräte untätig sind</translation>
    </message>
    <message>
        <source>The kubelet holds back %1 of the %2 of %3 as unhealthy.</source>
        <translation>Das Kubelet hält %1 der %2 von %3 als fehlerhaft zurück.</translation>
    </message>
    <message>
        <source>The device plugin&apos;s log may say why.</source>
        <translation>Das Log des Device-Plugins nennt vielleicht den Grund.</translation>
    </message>
    <message>
        <source>Its controller has not acted on its latest change.</source>
        <translation>Der Controller hat auf die letzte Änderung nicht reagiert.</translation>
    </message>
    <message>
        <source>The node does not offer %1.</source>
        <translation>Der Node bietet %1 nicht an.</translation>
    </message>
    <message>
        <source>Its exclusive topology keeps each group of pods within one %1, which no other group may share.</source>
        <translation>Die exklusive Topologie hält jede Gruppe von Pods innerhalb eines Werts von %1, den keine andere Gruppe teilen darf.</translation>
    </message>
    <message>
        <source>Once it is changed it gives its quota back, and queues again.</source>
        <translation>Nach der Änderung gibt es sein Kontingent zurück und reiht sich neu ein.</translation>
    </message>
    <message>
        <source>Its replacement has to pass Kueue&apos;s queue %1 again, and may not get the same quota.</source>
        <translation>Sein Ersatz muss erneut durch die Queue %1 von Kueue und erhält vielleicht nicht dasselbe Kontingent.</translation>
    </message>
    <message>
        <source>Pod %1 loses its emptyDir data when it moves.</source>
        <translation>Pod %1 verliert beim Umzug seine emptyDir-Daten.</translation>
    </message>
    <message>
        <source>Spread over %1 with ScheduleAnyway, and without minDomains</source>
        <translation>Über %1 mit ScheduleAnyway und ohne minDomains verteilen</translation>
    </message>
    <message>
        <source>Too many pods wait to try fixes for each. Ask about this one alone.</source>
        <translation>Es warten zu viele Pods, um für jeden Abhilfen zu erproben. Fragen Sie nach diesem allein.</translation>
    </message>
    <message>
        <source>Kueue holds it, and it names no queue.</source>
        <translation>Kueue hält es zurück, und es nennt keine Queue.</translation>
    </message>
    <message>
        <source>Node %1 has room, but its driver&apos;s pod %2 is not running. A pod that lands there cannot start.</source>
        <translation>Node %1 hat Platz, aber der Pod %2 seines Treibers läuft nicht. Ein Pod, der dort landet, kann nicht starten.</translation>
    </message>
    <message>
        <source>Its pods would be on several nodes and share volume claim %1, which is ReadWriteOnce. With most drivers only those on one node can start.</source>
        <translation>Seine Pods lägen auf mehreren Nodes und teilten sich den Volume-Claim %1, der ReadWriteOnce ist. Bei den meisten Treibern können nur die auf einem Node starten.</translation>
    </message>
    <message>
        <source>It needs the label %1, with a queue of namespace %2.</source>
        <translation>Es braucht das Label %1 mit einer Queue des Namespace %2.</translation>
    </message>
    <message>
        <source>Kueue would hold it, as it does %1.</source>
        <translation>Kueue würde es zurückhalten, so wie %1.</translation>
    </message>
    <message>
        <source>Kueue holds %1, which names no queue. Whether it would hold this too is in its configuration.</source>
        <translation>Kueue hält %1 zurück, das keine Queue nennt. Ob das auch hier geschähe, steht in seiner Konfiguration.</translation>
    </message>
    <message>
        <source>A webhook suspends it when it is created.</source>
        <translation>Ein Webhook hält es beim Anlegen an.</translation>
    </message>
    <message>
        <source>No schedulable node can take it. The closest is %1: %2</source>
        <translation>Kein einplanbarer Node kann ihn aufnehmen. Am nächsten kommt %1: %2</translation>
    </message>
    <message>
        <source>It runs on %1 %2, which is in neither the files nor what can be seen of the cluster.</source>
        <translation>Es läuft auf %1 %2, das weder in den Dateien noch im sichtbaren Teil des Clusters vorkommt.</translation>
    </message>
    <message>
        <source>Pods keep their room while they end, so those that replace them may preempt pods that are not shown here.</source>
        <translation>Pods behalten ihren Platz, während sie enden. Ihre Nachfolger können daher Pods verdrängen, die hier nicht aufgeführt sind.</translation>
    </message>
</context>
<context>
    <name>PlanCommand</name>
    <message>
        <source>plan %1 does not take %2.</source>
        <translation>plan %1 nimmt %2 nicht an.</translation>
    </message>
    <message>
        <source>plan nodes does not take the argument %1.</source>
        <translation>plan nodes nimmt das Argument %1 nicht an.</translation>
    </message>
    <message>
        <source>Name the nodes, or choose them with -l or --driver-version.</source>
        <translation>Nennen Sie die Nodes oder wählen Sie sie mit -l oder --driver-version.</translation>
    </message>
    <message>
        <source>Give either what waits, as KIND/NAME, or manifests with -f.</source>
        <translation>Geben Sie entweder als KIND/NAME an, was wartet, oder Manifeste mit -f.</translation>
    </message>
    <message>
        <source>Say what to plan: nodes, drain or room.</source>
        <translation>Geben Sie an, was geplant wird: nodes, drain oder room.</translation>
    </message>
</context>
<context>
    <name>PlanSentences</name>
    <message>
        <source>No node needs to be added.</source>
        <translation>Es muss kein Node hinzukommen.</translation>
    </message>
    <message>
        <source>No number of nodes helps.</source>
        <translation>Keine Anzahl von Nodes hilft.</translation>
    </message>
    <message>
        <source>Cannot tell whether more nodes help.</source>
        <translation>Ob mehr Nodes helfen, ist nicht feststellbar.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>Fügen Sie %1 hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>Add %1. That leaves %n waiting pod(s).</source>
        <translation>
            <numerusform>Fügen Sie %1 hinzu. Dann wartet noch %n Pod.</numerusform>
            <numerusform>Fügen Sie %1 hinzu. Dann warten noch %n Pods.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drain in %n wave(s), the fewest.</source>
        <translation>
            <numerusform>In %n Welle leeren; weniger geht nicht.</numerusform>
            <numerusform>In %n Wellen leeren; weniger geht nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drain in %n wave(s), as found.</source>
        <translation>
            <numerusform>In %n Welle leeren, wie gefunden.</numerusform>
            <numerusform>In %n Wellen leeren, wie gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) cannot be drained.</source>
        <translation>
            <numerusform>%n Node lässt sich nicht leeren.</numerusform>
            <numerusform>%n Nodes lassen sich nicht leeren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cannot tell whether %n node(s) can be drained.</source>
        <translation>
            <numerusform>Ob sich %n Node leeren lässt, ist nicht feststellbar.</numerusform>
            <numerusform>Ob sich %n Nodes leeren lassen, ist nicht feststellbar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The work of %n pod(s) cannot come back.</source>
        <translation>
            <numerusform>Die Arbeit von %n Pod kommt nicht zurück.</numerusform>
            <numerusform>Die Arbeit von %n Pods kommt nicht zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>No moves were found that surely make room.</source>
        <translation>Es wurden keine Umzüge gefunden, die sicher Platz schaffen.</translation>
    </message>
    <message>
        <source>No pod needs to move.</source>
        <translation>Kein Pod muss umziehen.</translation>
    </message>
    <message numerus="yes">
        <source>Move %n pod(s), the fewest.</source>
        <translation>
            <numerusform>%n Pod umziehen; weniger geht nicht.</numerusform>
            <numerusform>%n Pods umziehen; weniger geht nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n pod(s), as found.</source>
        <translation>
            <numerusform>%n Pod umziehen, wie gefunden.</numerusform>
            <numerusform>%n Pods umziehen, wie gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) like %1</source>
        <translation>
            <numerusform>%n Node wie %1</numerusform>
            <numerusform>%n Nodes wie %1</numerusform>
        </translation>
    </message>
    <message>
        <source>fewest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>found</source>
        <translation>gefunden</translation>
    </message>
    <message>
        <source>Adding %1 would change that.</source>
        <translation>Mit zusätzlich %1 ginge es.</translation>
    </message>
</context>
<context>
    <name>PlanText</name>
    <message>
        <source>Evict %1 from %2, and wait until it is back on %3</source>
        <translation>%1 von %2 verdrängen und warten, bis er auf %3 zurück ist</translation>
    </message>
    <message>
        <source>With any number of nodes:</source>
        <translation>Mit jeder Anzahl von Nodes:</translation>
    </message>
    <message>
        <source>Wave %1:</source>
        <translation>Welle %1:</translation>
    </message>
    <message>
        <source>In no wave:</source>
        <translation>In keiner Welle:</translation>
    </message>
    <message>
        <source>It then fits on %1.</source>
        <translation>Dann passt es auf %1.</translation>
    </message>
    <message>
        <source>As things are:</source>
        <translation>Derzeit:</translation>
    </message>
</context>
<context>
    <name>PluginPolicy</name>
    <message>
        <source>This must be AllowAll, DenyAll or Allowlist.</source>
        <translation>Dies muss AllowAll, DenyAll oder Allowlist sein.</translation>
    </message>
    <message>
        <source>The policy Allowlist needs entries here, and no other policy may have any.</source>
        <translation>Die Richtlinie Allowlist braucht hier Einträge, und keine andere Richtlinie darf welche haben.</translation>
    </message>
    <message>
        <source>Each entry needs a command.</source>
        <translation>Jeder Eintrag braucht ein command.</translation>
    </message>
    <message>
        <source>Your kuberc does not allow the sign-in plugin %1.</source>
        <translation>Ihre kuberc erlaubt das Anmelde-Plugin %1 nicht.</translation>
    </message>
    <message>
        <source>If you trust it, add it to credentialPluginAllowlist, under the policy Allowlist.</source>
        <translation>Wenn Sie ihm vertrauen, tragen Sie es mit der Richtlinie Allowlist in credentialPluginAllowlist ein.</translation>
    </message>
</context>
<context>
    <name>PluginRunner</name>
    <message>
        <source>The sign-in plugin %1 is set to need a terminal.</source>
        <translation>Das Anmelde-Plugin %1 ist so eingestellt, dass es ein Terminal braucht.</translation>
    </message>
    <message>
        <source>Set its interactiveMode to IfAvailable, and sign in once with kubectl.</source>
        <translation>Setzen Sie seinen interactiveMode auf IfAvailable und melden Sie sich einmal mit kubectl an.</translation>
    </message>
    <message>
        <source>The sign-in plugin %1 was not found, or may not be run. PATH is %2</source>
        <translation>Das Anmelde-Plugin %1 wurde nicht gefunden oder darf nicht ausgeführt werden. PATH ist %2</translation>
    </message>
    <message>
        <source>Install it, or add its folder to PATH or under System Settings, Clusters.</source>
        <translation>Installieren Sie es, oder tragen Sie seinen Ordner in PATH oder unter Systemeinstellungen, Cluster ein.</translation>
    </message>
    <message>
        <source>Check that kubectl works with this context, then sign in again.</source>
        <translation>Prüfen Sie, ob kubectl mit diesem Kontext funktioniert, und melden Sie sich dann erneut an.</translation>
    </message>
    <message>
        <source>The sign-in plugin %1 did not finish in time.</source>
        <translation>Das Anmelde-Plugin %1 wurde nicht rechtzeitig fertig.</translation>
    </message>
    <message>
        <source>The sign-in plugin %1 failed.</source>
        <translation>Das Anmelde-Plugin %1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The sign-in plugin %1 printed something other than an ExecCredential.</source>
        <translation>Das Anmelde-Plugin %1 hat etwas anderes als ein ExecCredential ausgegeben.</translation>
    </message>
    <message>
        <source>The sign-in plugin %1 answered in another apiVersion than the kubeconfig names.</source>
        <translation>Das Anmelde-Plugin %1 hat in einer anderen apiVersion geantwortet, als die kubeconfig nennt.</translation>
    </message>
    <message>
        <source>The sign-in plugin %1 gave neither a usable token nor a certificate with its key.</source>
        <translation>Das Anmelde-Plugin %1 lieferte weder ein verwendbares Token noch ein Zertifikat mit Schlüssel.</translation>
    </message>
    <message>
        <source>No sign-in plugin is run until this kuberc can be read.</source>
        <translation>Kein Anmelde-Plugin wird ausgeführt, bis diese kuberc lesbar ist.</translation>
    </message>
</context>
<context>
    <name>Prometheus</name>
    <message>
        <source>%1 gave no metrics: %2</source>
        <translation>%1 hat keine Metriken geliefert: %2</translation>
    </message>
    <message>
        <source>Check its address.</source>
        <translation>Prüfen Sie die Adresse.</translation>
    </message>
    <message>
        <source>%1 has no metrics of a GPU exporter.</source>
        <translation>%1 hat keine Metriken eines GPU-Exporters.</translation>
    </message>
    <message>
        <source>Have it scrape the exporter of NVIDIA, AMD or Intel.</source>
        <translation>Lassen Sie es den Exporter von NVIDIA, AMD oder Intel abfragen.</translation>
    </message>
</context>
<context>
    <name>Queue</name>
    <message>
        <source>Fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>Node coming</source>
        <translation>Node kommt</translation>
    </message>
    <message>
        <source>Cannot start</source>
        <translation>Kann nicht starten</translation>
    </message>
    <message>
        <source>Why %1 waits</source>
        <translation>Warum %1 wartet</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartend</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s), in the order in which each queue tries them</source>
        <translation>
            <numerusform>%n Pod, in der Reihenfolge der jeweiligen Warteschlange</numerusform>
            <numerusform>%n Pods, in der Reihenfolge der jeweiligen Warteschlange</numerusform>
        </translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Cluster Queue</source>
        <translation>Cluster-Queue</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>Kohorte</translation>
    </message>
    <message>
        <source>Flavor</source>
        <translation>Flavor</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Borrowed</source>
        <translation>Geliehen</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Verfügbar</translation>
    </message>
    <message>
        <source>What is available includes what the queue may still borrow.</source>
        <translation>Das Verfügbare enthält, was die Queue noch leihen darf.</translation>
    </message>
    <message>
        <source>Kueue&apos;s quotas</source>
        <translation>Kontingente von Kueue</translation>
    </message>
</context>
<context>
    <name>QueueCommand</name>
    <message>
        <source>QUEUE</source>
        <translation>QUEUE</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>PODS</source>
        <translation>PODS</translation>
    </message>
    <message>
        <source>PRIORITY</source>
        <translation>PRIORITÄT</translation>
    </message>
    <message>
        <source>AGE</source>
        <translation>ALTER</translation>
    </message>
    <message>
        <source>NEEDS</source>
        <translation>BEDARF</translation>
    </message>
    <message>
        <source>REASON</source>
        <translation>GRUND</translation>
    </message>
    <message>
        <source>CLUSTER QUEUE</source>
        <translation>CLUSTER-QUEUE</translation>
    </message>
    <message>
        <source>COHORT</source>
        <translation>KOHORTE</translation>
    </message>
    <message>
        <source>FLAVOR</source>
        <translation>FLAVOR</translation>
    </message>
    <message>
        <source>RESOURCE</source>
        <translation>RESSOURCE</translation>
    </message>
    <message>
        <source>USED</source>
        <translation>BELEGT</translation>
    </message>
    <message>
        <source>NOMINAL</source>
        <translation>NOMINAL</translation>
    </message>
    <message>
        <source>BORROWED</source>
        <translation>GELIEHEN</translation>
    </message>
    <message>
        <source>AVAILABLE</source>
        <translation>VERFÜGBAR</translation>
    </message>
    <message>
        <source>Nothing waits.</source>
        <translation>Nichts wartet.</translation>
    </message>
</context>
<context>
    <name>ReadinessForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Save, then list the gates under spec.schedulingGates in the YAML Preview. Each has a name, and says whether it is ready.</source>
        <translation>Speichern Sie, und führen Sie die Gates dann in der YAML-Vorschau unter spec.schedulingGates auf. Jedes hat einen Namen und gibt an, ob es bereit ist.</translation>
    </message>
</context>
<context>
    <name>Receiver</name>
    <message>
        <source>Kubernetes %1 would refuse this.</source>
        <translation>Kubernetes %1 würde dies ablehnen.</translation>
    </message>
    <message>
        <source>Kubernetes %1 does not serve this version. The answer is for the same object in %2.</source>
        <translation>Kubernetes %1 bietet diese Version nicht an. Die Antwort gilt für dasselbe Objekt in %2.</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>%1 cannot be opened, and a draft goes only to the cluster where it began.</source>
        <translation>%1 lässt sich nicht öffnen, und ein Entwurf geht nur an den Cluster, in dem er begonnen wurde.</translation>
    </message>
    <message>
        <source>The draft stays in %1.</source>
        <translation>Der Entwurf bleibt in %1.</translation>
    </message>
    <message>
        <source>Copy Its Text</source>
        <translation>Text kopieren</translation>
    </message>
    <message>
        <source>The replacement of %1 in %2 was not finished.</source>
        <translation>Das Ersetzen von %1 in %2 wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>A draft for %1 in %2 was not submitted.</source>
        <translation>Ein Entwurf für %1 in %2 wurde nicht eingereicht.</translation>
    </message>
    <message>
        <source>It was saved on %1.</source>
        <translation>Er wurde am %1 gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>%n more draft(s) (is|are) waiting.</source>
        <translation>
            <numerusform>%n weiterer Entwurf wartet.</numerusform>
            <numerusform>%n weitere Entwürfe warten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard this draft?</source>
        <translation>Diesen Entwurf verwerfen?</translation>
    </message>
    <message>
        <source>It may have the only copy of %1.</source>
        <translation>Er enthält womöglich die einzige Kopie von %1.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Another window has opened this draft.</source>
        <translation>Ein anderes Fenster hat diesen Entwurf geöffnet.</translation>
    </message>
    <message>
        <source>several kinds</source>
        <translation>mehrere Objektarten</translation>
    </message>
</context>
<context>
    <name>Reflector</name>
    <message>
        <source>Each watch ends as soon as it begins.</source>
        <translation>Jeder Watch endet, sobald er beginnt.</translation>
    </message>
    <message>
        <source>Check for a proxy that cannot stream.</source>
        <translation>Prüfen Sie, ob ein Proxy im Weg ist, der nicht streamen kann.</translation>
    </message>
    <message>
        <source>A watch did not end in time, so it may have been held back.</source>
        <translation>Ein Watch endete nicht rechtzeitig und wurde daher vielleicht zurückgehalten.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>expected type &apos;%1&apos; but found &apos;%2&apos;</source>
        <translation>Typ &apos;%1&apos; erwartet, aber &apos;%2&apos; gefunden</translation>
    </message>
    <message>
        <source>undeclared reference to &apos;%1&apos;</source>
        <translation>Verweis auf &apos;%1&apos; ist nicht deklariert</translation>
    </message>
    <message>
        <source>type &apos;%1&apos; does not support field selection</source>
        <translation>Typ &apos;%1&apos; unterstützt keinen Feldzugriff</translation>
    </message>
    <message>
        <source>undefined field &apos;%1&apos;</source>
        <translation>Feld &apos;%1&apos; ist nicht definiert</translation>
    </message>
    <message>
        <source>found no matching overload for &apos;%1&apos; applied to &apos;%2(%3)&apos;</source>
        <translation>keine passende Überladung von &apos;%1&apos; für &apos;%2(%3)&apos; gefunden</translation>
    </message>
    <message>
        <source>%1() needs a list or a map, not &apos;%2&apos;</source>
        <translation>%1() braucht eine Liste oder eine Map, nicht &apos;%2&apos;</translation>
    </message>
    <message>
        <source>values of type &apos;%1&apos; have no order</source>
        <translation>Werte vom Typ &apos;%1&apos; haben keine Ordnung</translation>
    </message>
    <message>
        <source>an index must be a number, a string or a bool</source>
        <translation>ein Index muss eine Zahl, ein String oder ein bool sein</translation>
    </message>
    <message>
        <source>invalid regular expression: %1</source>
        <translation>ungültiger regulärer Ausdruck: %1</translation>
    </message>
    <message>
        <source>a literal cannot mix types: expected &apos;%1&apos; but found &apos;%2&apos;</source>
        <translation>ein Literal darf keine Typen mischen: &apos;%1&apos; erwartet, aber &apos;%2&apos; gefunden</translation>
    </message>
    <message numerus="yes">
        <source>the format takes %n argument(s)</source>
        <translation>
            <numerusform>das Format erwartet %n Argument</numerusform>
            <numerusform>das Format erwartet %n Argumente</numerusform>
        </translation>
    </message>
    <message>
        <source>the clause &apos;%1&apos; cannot format a value of type &apos;%2&apos;</source>
        <translation>die Formatangabe &apos;%1&apos; kann keinen Wert vom Typ &apos;%2&apos; formatieren</translation>
    </message>
    <message>
        <source>%1() needs a simple name here</source>
        <translation>%1() braucht hier einen einfachen Namen</translation>
    </message>
    <message>
        <source>duplicate variable name &apos;%1&apos;</source>
        <translation>doppelter Variablenname &apos;%1&apos;</translation>
    </message>
    <message>
        <source>has() takes a field, as in has(map.name); for a key, write &quot;name&quot; in map</source>
        <translation>has() erwartet ein Feld, wie in has(map.name); für einen Schlüssel schreiben Sie &quot;name&quot; in map</translation>
    </message>
    <message>
        <source>the expression ends too soon</source>
        <translation>der Ausdruck endet zu früh</translation>
    </message>
    <message>
        <source>this string has no closing quote</source>
        <translation>diesem String fehlt das schließende Anführungszeichen</translation>
    </message>
    <message>
        <source>this string has an invalid escape; double the backslash, or write r&quot;...&quot;</source>
        <translation>dieser String hat eine ungültige Escape-Sequenz; verdoppeln Sie den Backslash oder schreiben Sie r&quot;...&quot;</translation>
    </message>
    <message>
        <source>unexpected &apos;=&apos;; to compare, write &apos;==&apos;</source>
        <translation>unerwartetes &apos;=&apos;; zum Vergleichen schreiben Sie &apos;==&apos;</translation>
    </message>
    <message>
        <source>unexpected &apos;%1&apos;</source>
        <translation>unerwartetes &apos;%1&apos;</translation>
    </message>
    <message>
        <source>missing &apos;%1&apos;</source>
        <translation>&apos;%1&apos; fehlt</translation>
    </message>
    <message>
        <source>the expression is nested more than %1 deep</source>
        <translation>der Ausdruck ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a reserved word</source>
        <translation>&apos;%1&apos; ist ein reserviertes Wort</translation>
    </message>
    <message>
        <source>this number is out of range</source>
        <translation>diese Zahl liegt außerhalb des Wertebereichs</translation>
    </message>
    <message>
        <source>too long: may not be more than %1 bytes</source>
        <translation>zu lang: höchstens %1 Bytes sind erlaubt</translation>
    </message>
    <message>
        <source>compilation failed: %1</source>
        <translation>Kompilierung fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>must evaluate to bool or the unknown type, not %1</source>
        <translation>muss bool oder den unbekannten Typ ergeben, nicht %1</translation>
    </message>
    <message>
        <source>too complex, exceeds cost limit</source>
        <translation>zu komplex, überschreitet das Kostenlimit</translation>
    </message>
    <message>
        <source>must evaluate to a string, int, bool or version, or a list of one of them, not %1</source>
        <translation>muss string, int, bool, eine Version oder eine Liste eines dieser Typen ergeben, nicht %1</translation>
    </message>
</context>
<context>
    <name>Rehearsal</name>
    <message>
        <source>Pods to replace</source>
        <translation>Zu ersetzende Pods</translation>
    </message>
    <message>
        <source>Pods that end</source>
        <translation>Pods, die enden</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Node</translation>
    </message>
    <message>
        <source>Among pods that it ranks alike, the controller may choose others.</source>
        <translation>Unter gleichrangigen Pods kann der Controller andere wählen.</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) (ends|end).</source>
        <translation>
            <numerusform>%n Pod endet.</numerusform>
            <numerusform>%n Pods enden.</numerusform>
        </translation>
    </message>
    <message>
        <source>New pods</source>
        <translation>Neue Pods</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Cannot tell what follows, because %1 cannot be listed.</source>
        <translation>Die Folgen sind nicht feststellbar, weil %1 nicht aufgelistet werden kann.</translation>
    </message>
    <message>
        <source>%1 has changed or gone, and this no longer applies.</source>
        <translation>%1 wurde geändert oder entfernt, daher ist das nicht mehr möglich.</translation>
    </message>
    <message>
        <source>The eviction would be refused.</source>
        <translation>Die Verdrängung würde abgelehnt.</translation>
    </message>
    <message>
        <source>No new run starts. Those that have begun go on.</source>
        <translation>Kein neuer Lauf beginnt. Begonnene laufen weiter.</translation>
    </message>
</context>
<context>
    <name>ReportOutput</name>
    <message>
        <source>Give all or closest.</source>
        <translation>Geben Sie all oder closest an.</translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message>
        <source>The scheduler says: %1</source>
        <translation>Der Scheduler meldet: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) (is|are) evicted:</source>
        <translation>
            <numerusform>%n Pod wird verdrängt:</numerusform>
            <numerusform>%n Pods werden verdrängt:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>after %n second(s)</source>
        <translation>
            <numerusform>nach %n Sekunde</numerusform>
            <numerusform>nach %n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Warning:</source>
        <translation>Warnung:</translation>
    </message>
    <message>
        <source>Known defect %1:</source>
        <translation>Bekannter Fehler %1:</translation>
    </message>
    <message>
        <source>What stops the next:</source>
        <translation>Woran das nächste scheitert:</translation>
    </message>
    <message>
        <source>(then it fits on %1)</source>
        <translation>(dann passt es auf %1)</translation>
    </message>
    <message>
        <source>Fix:</source>
        <translation>Abhilfe:</translation>
    </message>
    <message numerus="yes">
        <source>and %n more replica(s)</source>
        <translation>
            <numerusform>und %n weiteres Replikat</numerusform>
            <numerusform>und %n weitere Replikate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 nodes (has|have) room: %2</source>
        <translation>
            <numerusform>%n von %1 Nodes hat Platz: %2</numerusform>
            <numerusform>%n von %1 Nodes haben Platz: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Auf %1</translation>
    </message>
    <message>
        <source>Devices for request %1 of %2:</source>
        <translation>Geräte für Anforderung %1 von %2:</translation>
    </message>
    <message>
        <source>Closest nodes:</source>
        <translation>Am ehesten passende Nodes:</translation>
    </message>
    <message>
        <source>(preempted)</source>
        <translation>(durch Priorität verdrängt)</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>auf %1</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) cannot be evicted, so the drain hangs:</source>
        <translation>
            <numerusform>%n Pod lässt sich nicht verdrängen, daher hängt das Leeren:</numerusform>
            <numerusform>%n Pods lassen sich nicht verdrängen, daher hängt das Leeren:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiting pod(s) (starts|start):</source>
        <translation>
            <numerusform>%n wartender Pod startet:</numerusform>
            <numerusform>%n wartende Pods starten:</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>The same holds for %n more pod(s): %1</source>
        <translation>
            <numerusform>Dasselbe gilt für %n weiteren Pod: %1</numerusform>
            <numerusform>Dasselbe gilt für %n weitere Pods: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replica(s)</source>
        <translation>
            <numerusform>%n Replikat</numerusform>
            <numerusform>%n Replikate</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Will be created</source>
        <translation>Wird erstellt</translation>
    </message>
    <message>
        <source>Will be updated</source>
        <translation>Wird aktualisiert</translation>
    </message>
    <message>
        <source>Will be replaced</source>
        <translation>Wird ersetzt</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Its spec cannot change, so it will be deleted and created anew. The old one is kept on disk until the new one exists.</source>
        <translation>Seine Spec ist unveränderlich, daher wird es gelöscht und neu erstellt. Das alte Objekt bleibt auf dem Datenträger, bis das neue existiert.</translation>
    </message>
    <message>
        <source>Converted to %1</source>
        <translation>Nach %1 konvertiert</translation>
    </message>
    <message>
        <source>Changes to the live object</source>
        <translation>Änderungen am Objekt im Cluster</translation>
    </message>
    <message>
        <source>The server would leave it as it is.</source>
        <translation>Der Server würde es unverändert lassen.</translation>
    </message>
    <message>
        <source>The new object</source>
        <translation>Das neue Objekt</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Ihre Fassung</translation>
    </message>
    <message>
        <source>In the cluster</source>
        <translation>Im Cluster</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>From the cluster&apos;s side to yours</source>
        <translation>Von der Fassung des Clusters zu Ihrer</translation>
    </message>
    <message numerus="yes">
        <source>Someone else has changed %n field(s) that you changed too. Changes to other fields are kept either way.</source>
        <translation>
            <numerusform>Jemand anderes hat %n Feld geändert, das auch Sie geändert haben. Änderungen an anderen Feldern bleiben in jedem Fall erhalten.</numerusform>
            <numerusform>Jemand anderes hat %n Felder geändert, die auch Sie geändert haben. Änderungen an anderen Feldern bleiben in jedem Fall erhalten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rewrites</name>
    <message>
        <source>This %1 has no pod spec.</source>
        <translation>Dieses Objekt der Art %1 hat keine Pod-Spec.</translation>
    </message>
    <message>
        <source>A workload in %1 cannot use %2, which is in %3.</source>
        <translation>Ein Workload in %1 kann %2 aus %3 nicht verwenden.</translation>
    </message>
    <message>
        <source>The workload has no container.</source>
        <translation>Der Workload hat keinen Container.</translation>
    </message>
    <message>
        <source>The workload has no container %1.</source>
        <translation>Der Workload hat keinen Container %1.</translation>
    </message>
    <message>
        <source>No container asks for %1.</source>
        <translation>Kein Container fordert %1 an.</translation>
    </message>
    <message>
        <source>Choose a claim or a template for each entry.</source>
        <translation>Wählen Sie für jeden Eintrag einen Claim oder ein Template.</translation>
    </message>
</context>
<context>
    <name>RoomPlanner</name>
    <message>
        <source>No pod of %1 waits for a node.</source>
        <translation>Kein Pod von %1 wartet auf einen Node.</translation>
    </message>
</context>
<context>
    <name>Route</name>
    <message>
        <source>There is no page &quot;%1&quot;.</source>
        <translation>Es gibt keine Seite „%1“.</translation>
    </message>
    <message>
        <source>Use one of %1. A kind may be followed by /NAMESPACE and /NAME.</source>
        <translation>Verwenden Sie eine von %1. Auf eine Objektart dürfen /NAMESPACE und /NAME folgen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too many parts: write %2/NAMESPACE/NAME.</source>
        <translation>„%1“ hat zu viele Teile: Schreiben Sie %2/NAMESPACE/NAME.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too many parts: write %2/NAME.</source>
        <translation>„%1“ hat zu viele Teile: Schreiben Sie %2/NAME.</translation>
    </message>
</context>
<context>
    <name>SandboxServer</name>
    <message>
        <source>The sandbox has no description of %1.</source>
        <translation>Die Sandbox hat keine Beschreibung von %1.</translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>This is not a scenario.</source>
        <translation>Das ist kein Szenario.</translation>
    </message>
    <message>
        <source>This Claimboard reads scenarios of version %1. Upgrade it.</source>
        <translation>Dieses Claimboard liest Szenarien der Version %1. Aktualisieren Sie es.</translation>
    </message>
    <message>
        <source>The fields here are %1.</source>
        <translation>Die Felder hier sind %1.</translation>
    </message>
    <message>
        <source>Give a list of one or more.</source>
        <translation>Geben Sie eine Liste mit mindestens einem Eintrag an.</translation>
    </message>
    <message>
        <source>Give a name, as a string.</source>
        <translation>Geben Sie einen Namen als Zeichenkette an.</translation>
    </message>
    <message>
        <source>%1 comes from a fix, and has no YAML.</source>
        <translation>%1 stammt aus einer Abhilfe und hat kein YAML.</translation>
    </message>
    <message>
        <source>Make the fix in its manifest, and add that from YAML.</source>
        <translation>Nehmen Sie die Abhilfe im Manifest vor und fügen Sie es aus YAML hinzu.</translation>
    </message>
    <message>
        <source>The kind is spelt %1.</source>
        <translation>Die Art wird %1 geschrieben.</translation>
    </message>
    <message>
        <source>Give its namespace.</source>
        <translation>Geben Sie seinen Namespace an.</translation>
    </message>
</context>
<context>
    <name>ScenarioText</name>
    <message>
        <source>Give a whole number from 0 to %1.</source>
        <translation>Geben Sie eine ganze Zahl von 0 bis %1 an.</translation>
    </message>
    <message>
        <source>Give true or false.</source>
        <translation>Geben Sie true oder false an.</translation>
    </message>
    <message>
        <source>A step has exactly one change.</source>
        <translation>Ein Schritt hat genau eine Änderung.</translation>
    </message>
    <message>
        <source>Give one of %1.</source>
        <translation>Geben Sie einen dieser Werte an: %1.</translation>
    </message>
</context>
<context>
    <name>SchemaChecker</name>
    <message>
        <source>Must be true or false, without quotes.</source>
        <translation>Muss true oder false sein, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>Must be a whole number, without quotes.</source>
        <translation>Muss eine ganze Zahl sein, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>Must be a number, without quotes.</source>
        <translation>Muss eine Zahl sein, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>Must be text, but reads as %1. Put it in quotes.</source>
        <translation>Muss Text sein, wird aber als %1 gelesen. Setzen Sie es in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Must be text.</source>
        <translation>Muss Text sein.</translation>
    </message>
    <message>
        <source>Must be a whole number or text.</source>
        <translation>Muss eine ganze Zahl oder Text sein.</translation>
    </message>
    <message>
        <source>Must be a quantity, such as 80Gi, 500m or 2.</source>
        <translation>Muss eine Mengenangabe sein, etwa 80Gi, 500m oder 2.</translation>
    </message>
    <message>
        <source>Must be a list.</source>
        <translation>Muss eine Liste sein.</translation>
    </message>
    <message>
        <source>Must be a map of keys and values.</source>
        <translation>Muss eine Map aus Schlüsseln und Werten sein.</translation>
    </message>
    <message>
        <source>Must be one of: %1. Did you mean &quot;%2&quot;?</source>
        <translation>Muss einer dieser Werte sein: %1. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>Must be one of: %1.</source>
        <translation>Muss einer dieser Werte sein: %1.</translation>
    </message>
    <message>
        <source>Must be more than %1.</source>
        <translation>Muss größer als %1 sein.</translation>
    </message>
    <message>
        <source>Must be at least %1.</source>
        <translation>Muss mindestens %1 sein.</translation>
    </message>
    <message>
        <source>Must be less than %1.</source>
        <translation>Muss kleiner als %1 sein.</translation>
    </message>
    <message>
        <source>Must be at most %1.</source>
        <translation>Darf höchstens %1 sein.</translation>
    </message>
    <message>
        <source>Must fit in 32 bits.</source>
        <translation>Muss in 32 Bit passen.</translation>
    </message>
    <message numerus="yes">
        <source>Must have at least %n character(s).</source>
        <translation>
            <numerusform>Muss mindestens %n Zeichen haben.</numerusform>
            <numerusform>Muss mindestens %n Zeichen haben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Must have at most %n character(s).</source>
        <translation>
            <numerusform>Darf höchstens %n Zeichen haben.</numerusform>
            <numerusform>Darf höchstens %n Zeichen haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Must match the pattern %1</source>
        <translation>Muss dem Muster %1 entsprechen</translation>
    </message>
    <message numerus="yes">
        <source>Must have at least %n item(s).</source>
        <translation>
            <numerusform>Muss mindestens %n Eintrag haben.</numerusform>
            <numerusform>Muss mindestens %n Einträge haben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Must have at most %n item(s).</source>
        <translation>
            <numerusform>Darf höchstens %n Eintrag haben.</numerusform>
            <numerusform>Darf höchstens %n Einträge haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown field. Did you mean &quot;%1&quot;?</source>
        <translation>Unbekanntes Feld. Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>Unknown field.</source>
        <translation>Unbekanntes Feld.</translation>
    </message>
    <message>
        <source>This field is required.</source>
        <translation>Dieses Feld ist erforderlich.</translation>
    </message>
</context>
<context>
    <name>Secrets</name>
    <message>
        <source>Show Values</source>
        <translation>Werte anzeigen</translation>
    </message>
    <message>
        <source>Hide Values</source>
        <translation>Werte verbergen</translation>
    </message>
</context>
<context>
    <name>SelectorText</name>
    <message>
        <source>Cannot read the selector at “%1”. Write it as for kubectl, such as pool=gpu.</source>
        <translation>Der Selektor ist bei „%1“ nicht lesbar. Schreiben Sie ihn wie für kubectl, etwa pool=gpu.</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>not stuck</source>
        <translation>hängt nicht</translation>
    </message>
    <message numerus="yes">
        <source>at least %n replica(s) (fits|fit)</source>
        <translation>
            <numerusform>mindestens %n Replikat passt</numerusform>
            <numerusform>mindestens %n Replikate passen</numerusform>
        </translation>
    </message>
    <message>
        <source>fits</source>
        <translation>passt</translation>
    </message>
    <message numerus="yes">
        <source>%n replica(s) (fits|fit)</source>
        <translation>
            <numerusform>%n Replikat passt</numerusform>
            <numerusform>%n Replikate passen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %n of %1 replicas (fits|fit)</source>
        <translation>
            <numerusform>höchstens %n von %1 Replikaten passt</numerusform>
            <numerusform>höchstens %n von %1 Replikaten passen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only %n of %1 replicas (fits|fit)</source>
        <translation>
            <numerusform>nur %n von %1 Replikaten passt</numerusform>
            <numerusform>nur %n von %1 Replikaten passen</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot be scheduled</source>
        <translation>kann nicht eingeplant werden</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>passt nicht</translation>
    </message>
    <message>
        <source>the scheduler stops with an error</source>
        <translation>der Scheduler bricht mit einem Fehler ab</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>hängt</translation>
    </message>
    <message numerus="yes">
        <source>cannot tell: from %1 to %n replica(s) (fits|fit)</source>
        <translation>
            <numerusform>nicht feststellbar: %1 bis %n Replikat passt</numerusform>
            <numerusform>nicht feststellbar: %1 bis %n Replikate passen</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot tell</source>
        <translation>nicht feststellbar</translation>
    </message>
    <message numerus="yes">
        <source>Fits on %1 of %n node(s)</source>
        <translation>
            <numerusform>Passt auf %1 von %n Node</numerusform>
            <numerusform>Passt auf %1 von %n Nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n more would fit.</source>
        <translation>
            <numerusform>Es ist Platz für mindestens %n mehr.</numerusform>
            <numerusform>Es ist Platz für mindestens %n mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no room for another.</source>
        <translation>Für mehr ist kein Platz.</translation>
    </message>
    <message numerus="yes">
        <source>%n such claim(s) (fits|fit) at once.</source>
        <translation>
            <numerusform>%n solcher Claim passt gleichzeitig.</numerusform>
            <numerusform>%n solche Claims passen gleichzeitig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more would fit.</source>
        <translation>
            <numerusform>Es ist Platz für %n mehr.</numerusform>
            <numerusform>Es ist Platz für %n mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>A rolling update would hang: no extra pod fits, and no old one may go first.</source>
        <translation>Ein Rolling Update bliebe hängen: Kein zusätzlicher Pod passt, und kein alter darf vorher weichen.</translation>
    </message>
    <message numerus="yes">
        <source>A rolling update has room for its surge of %n pod(s).</source>
        <translation>
            <numerusform>Ein Rolling Update hat Platz für %n zusätzlichen Pod.</numerusform>
            <numerusform>Ein Rolling Update hat Platz für seine %n zusätzlichen Pods.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A rolling update has room for %1 of its surge of %n pod(s), and would go more slowly.</source>
        <translation>
            <numerusform>Ein Rolling Update hat Platz für %1 von %n zusätzlichen Pod und liefe langsamer.</numerusform>
            <numerusform>Ein Rolling Update hat Platz für %1 von %n zusätzlichen Pods und liefe langsamer.</numerusform>
        </translation>
    </message>
    <message>
        <source>returns to %1</source>
        <translation>kehrt auf %1 zurück</translation>
    </message>
    <message>
        <source>may not return</source>
        <translation>kehrt vielleicht nicht zurück</translation>
    </message>
    <message>
        <source>is gone: no controller recreates it</source>
        <translation>entfällt: Kein Controller erstellt ihn neu</translation>
    </message>
    <message>
        <source>cannot return</source>
        <translation>kann nicht zurückkehren</translation>
    </message>
    <message>
        <source>Is not recreated</source>
        <translation>Wird nicht neu erstellt</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) (fits|fit)</source>
        <translation>
            <numerusform>%n Pod passt</numerusform>
            <numerusform>%n Pods passen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %n of %1 pods (fits|fit)</source>
        <translation>
            <numerusform>höchstens %n von %1 Pods passt</numerusform>
            <numerusform>höchstens %n von %1 Pods passen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only %n of %1 pods (fits|fit)</source>
        <translation>
            <numerusform>nur %n von %1 Pods passt</numerusform>
            <numerusform>nur %n von %1 Pods passen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>cannot tell: from %1 to %n pod(s) (fits|fit)</source>
        <translation>
            <numerusform>nicht feststellbar: %1 bis %n Pod passt</numerusform>
            <numerusform>nicht feststellbar: %1 bis %n Pods passen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
</context>
<context>
    <name>Series</name>
    <message>
        <source>The answer is not one of Prometheus.</source>
        <translation>Die Antwort stammt nicht von Prometheus.</translation>
    </message>
    <message>
        <source>Line %1 of the metrics cannot be read.</source>
        <translation>Zeile %1 der Metriken ist nicht lesbar.</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>The kubeconfig has changed, and this context now leads to %1.</source>
        <translation>Die kubeconfig hat sich geändert, und dieser Kontext führt jetzt zu %1.</translation>
    </message>
    <message>
        <source>To make changes there, close the cluster and open it again.</source>
        <translation>Um dort etwas zu ändern, schließen Sie den Cluster und öffnen Sie ihn erneut.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not verified, because insecure-skip-tls-verify is set.</source>
        <translation>Das Zertifikat des Servers wird nicht geprüft, weil insecure-skip-tls-verify gesetzt ist.</translation>
    </message>
    <message>
        <source>The server is reached without TLS, so no credentials are sent to it.</source>
        <translation>Der Server wird ohne TLS erreicht, daher werden ihm keine Zugangsdaten gesendet.</translation>
    </message>
</context>
<context>
    <name>Setting</name>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>A row has no name.</source>
        <translation>Eine Zeile hat keinen Namen.</translation>
    </message>
    <message>
        <source>%1 is there twice, and only the last one counts.</source>
        <translation>%1 kommt doppelt vor, und nur der letzte Eintrag zählt.</translation>
    </message>
</context>
<context>
    <name>SimilarNames</name>
    <message>
        <source>%1 %2 does not exist.</source>
        <translation>%1 %2 existiert nicht.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
</context>
<context>
    <name>Simulation</name>
    <message>
        <source>%1 cannot be scaled to %2.</source>
        <translation>%1 lässt sich nicht auf %2 skalieren.</translation>
    </message>
    <message>
        <source>%1 %2 is not waiting to be placed.</source>
        <translation>%1 %2 wartet nicht auf eine Platzierung.</translation>
    </message>
    <message>
        <source>No slice lists the device %1.</source>
        <translation>Kein Slice führt das Gerät %1 auf.</translation>
    </message>
    <message>
        <source>Between 0 and %1 nodes can be added at once.</source>
        <translation>Auf einmal lassen sich 0 bis %1 Nodes hinzufügen.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Pod %1 is not running on a node.</source>
        <translation>Pod %1 läuft auf keinem Node.</translation>
    </message>
</context>
<context>
    <name>SnapshotFiles</name>
    <message>
        <source>Open Snapshot…</source>
        <translation>Snapshot öffnen…</translation>
    </message>
    <message>
        <source>Open Snapshot</source>
        <translation>Snapshot öffnen</translation>
    </message>
    <message>
        <source>Save Snapshot…</source>
        <translation>Snapshot speichern…</translation>
    </message>
    <message>
        <source>Snapshots (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Snapshots (*.yaml *.yml *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>%1 was read with %n warning(s).</source>
        <translation>
            <numerusform>%1 wurde mit %n Warnung gelesen.</numerusform>
            <numerusform>%1 wurde mit %n Warnungen gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alle anzeigen</translation>
    </message>
    <message>
        <source>Select a cluster that is live to save a snapshot of it.</source>
        <translation>Wählen Sie einen verbundenen Cluster, um einen Snapshot davon zu speichern.</translation>
    </message>
    <message>
        <source>Save Snapshot of %1</source>
        <translation>Snapshot von %1 speichern</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
</context>
<context>
    <name>SnapshotInfo</name>
    <message>
        <source>The snapshot has no format version.</source>
        <translation>Der Snapshot hat keine Formatversion.</translation>
    </message>
    <message>
        <source>The snapshot has format version %1, and this Claimboard reads up to %2.</source>
        <translation>Der Snapshot hat Formatversion %1, und dieses Claimboard liest bis %2.</translation>
    </message>
    <message>
        <source>Open it with a newer Claimboard.</source>
        <translation>Öffnen Sie ihn mit einem neueren Claimboard.</translation>
    </message>
    <message>
        <source>This is not a release such as 1.34.3.</source>
        <translation>Dies ist keine Version wie etwa 1.34.3.</translation>
    </message>
</context>
<context>
    <name>SnapshotLoader</name>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>There is no Kubernetes object in it.</source>
        <translation>Darin ist kein Kubernetes-Objekt enthalten.</translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s) (is|are) not shown.</source>
        <translation>
            <numerusform>%n weitere Warnung wird nicht angezeigt.</numerusform>
            <numerusform>%n weitere Warnungen werden nicht angezeigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is left out, because the kind is spelt %1.</source>
        <translation>Dies wird ausgelassen, weil die Art richtig %1 geschrieben wird.</translation>
    </message>
    <message>
        <source>This %1 has no name, so it is left out.</source>
        <translation>Dieses Objekt der Art %1 hat keinen Namen und wird daher ausgelassen.</translation>
    </message>
    <message>
        <source>Pods in %1 have claims that the file lacks, so what looks free is an upper bound. Add the output of kubectl get resourceclaims -A -o yaml.</source>
        <translation>Pods in %1 haben Claims, die in der Datei fehlen, daher ist das, was frei scheint, eine Obergrenze. Fügen Sie die Ausgabe von kubectl get resourceclaims -A -o yaml hinzu.</translation>
    </message>
    <message>
        <source>The snapshot has no end marker, so it was cut short and lacks objects.</source>
        <translation>Dem Snapshot fehlt die Endmarke. Er wurde also abgeschnitten, und es fehlen Objekte.</translation>
    </message>
    <message>
        <source>Copy or save it again.</source>
        <translation>Kopieren oder speichern Sie ihn erneut.</translation>
    </message>
</context>
<context>
    <name>StartingPoints</name>
    <message>
        <source>A device like %1</source>
        <translation>Ein Gerät wie %1</translation>
    </message>
    <message>
        <source>One GPU</source>
        <translation>Eine GPU</translation>
    </message>
    <message>
        <source>A partition of a GPU</source>
        <translation>Eine Partition einer GPU</translation>
    </message>
    <message>
        <source>GPUs with an aligned NIC</source>
        <translation>GPUs mit benachbarter NIC</translation>
    </message>
    <message>
        <source>The largest GPU, else smaller ones</source>
        <translation>Die größte GPU, sonst kleinere</translation>
    </message>
    <message>
        <source>No device class selects %1.</source>
        <translation>Keine Geräteklasse wählt %1 aus.</translation>
    </message>
</context>
<context>
    <name>States</name>
    <message>
        <source>Terminating</source>
        <translation>Wird beendet</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>Zugewiesen</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Verwendung</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>Alle Nodes</translation>
    </message>
    <message>
        <source>Selected nodes</source>
        <translation>Ausgewählte Nodes</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Kein Gerät</translation>
    </message>
    <message>
        <source>Every device</source>
        <translation>Jedes Gerät</translation>
    </message>
    <message>
        <source>No gates</source>
        <translation>Keine Gates</translation>
    </message>
    <message>
        <source>%1 of %2 ready</source>
        <translation>%1 von %2 bereit</translation>
    </message>
    <message>
        <source>Implied</source>
        <translation>Abgeleitet</translation>
    </message>
    <message>
        <source>Cordoned</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Deaktiviert</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Scheduled</source>
        <translation>Eingeplant</translation>
    </message>
    <message>
        <source>By device</source>
        <translation>Je Gerät</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>Angehalten</translation>
    </message>
</context>
<context>
    <name>StatusError</name>
    <message>
        <source>The server did not accept the credentials. They may have expired.</source>
        <translation>Der Server hat die Zugangsdaten nicht akzeptiert. Sie sind womöglich abgelaufen.</translation>
    </message>
    <message>
        <source>Sign in again, or renew them in the kubeconfig.</source>
        <translation>Melden Sie sich erneut an, oder erneuern Sie sie in der kubeconfig.</translation>
    </message>
    <message>
        <source>Ask the cluster&apos;s administrator for this permission.</source>
        <translation>Bitten Sie die Cluster-Administration um diese Berechtigung.</translation>
    </message>
    <message>
        <source>Look at the object as it is now, then make your change again.</source>
        <translation>Sehen Sie sich den aktuellen Stand des Objekts an und wiederholen Sie dann Ihre Änderung.</translation>
    </message>
    <message>
        <source>This cannot be changed once the object exists.</source>
        <translation>Dies lässt sich nicht mehr ändern, sobald das Objekt existiert.</translation>
    </message>
    <message>
        <source>The server refused %1 %2.</source>
        <translation>Der Server hat %1 %2 abgelehnt.</translation>
    </message>
    <message>
        <source>The server answered with status %1.</source>
        <translation>Der Server hat mit Status %1 geantwortet.</translation>
    </message>
    <message>
        <source>%1 redirects to another address. Credentials are never sent on.</source>
        <translation>%1 leitet auf eine andere Adresse um. Zugangsdaten werden nie weitergesendet.</translation>
    </message>
    <message>
        <source>Put the API server&apos;s own address in the kubeconfig.</source>
        <translation>Tragen Sie die eigene Adresse des API-Servers in die kubeconfig ein.</translation>
    </message>
    <message>
        <source>%1 answered with status %2.</source>
        <translation>%1 hat mit Status %2 geantwortet.</translation>
    </message>
    <message>
        <source>%1, or the proxy %2, answered with status %3.</source>
        <translation>%1 oder der Proxy %2 hat mit Status %3 geantwortet.</translation>
    </message>
    <message>
        <source>The answer is not that of a Kubernetes API server.</source>
        <translation>Die Antwort stammt nicht von einem Kubernetes-API-Server.</translation>
    </message>
    <message>
        <source>Check the server&apos;s address, and whether a portal or proxy is in the way.</source>
        <translation>Prüfen Sie die Serveradresse und ob ein Portal oder Proxy im Weg ist.</translation>
    </message>
</context>
<context>
    <name>Supply</name>
    <message>
        <source>At most %1</source>
        <translation>Höchstens %1</translation>
    </message>
    <message>
        <source>No request for a whole one fits</source>
        <translation>Keine Anforderung eines ganzen Geräts passt</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n in one request</source>
        <translation>
            <numerusform>Bis zu %n in einer Anforderung</numerusform>
            <numerusform>Bis zu %n in einer Anforderung</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 partly held</source>
        <translation>%1 teilweise belegt</translation>
    </message>
    <message>
        <source>%1 tainted</source>
        <translation>%1 mit Taint</translation>
    </message>
    <message>
        <source>%1 unavailable</source>
        <translation>%1 nicht verfügbar</translation>
    </message>
    <message>
        <source>%1 unhealthy</source>
        <translation>%1 fehlerhaft</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Largest Request</source>
        <translation>Größte Anforderung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>At most %1 free</source>
        <translation>Höchstens %1 frei</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 frei</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Extended resource</source>
        <translation>Erweiterte Ressource</translation>
    </message>
    <message>
        <source>Free by model</source>
        <translation>Frei nach Modell</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Held by namespace</source>
        <translation>Belegt nach Namespace</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Free devices</source>
        <translation>Freie Geräte</translation>
    </message>
    <message>
        <source>You cannot see all %1, so the free counts are upper bounds.</source>
        <translation>Sie sehen nicht alle %1, daher sind die Zahlen freier Geräte Obergrenzen.</translation>
    </message>
    <message>
        <source>You cannot see all %1, so something may be missing here.</source>
        <translation>Sie sehen nicht alle %1, daher kann hier etwas fehlen.</translation>
    </message>
    <message>
        <source>Free by device class</source>
        <translation>Frei nach Geräteklasse</translation>
    </message>
    <message>
        <source>Device Class</source>
        <translation>Geräteklasse</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n in one pod</source>
        <translation>
            <numerusform>Bis zu %n in einem Pod</numerusform>
            <numerusform>Bis zu %n in einem Pod</numerusform>
        </translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>Beschleuniger</translation>
    </message>
    <message numerus="yes">
        <source>%n share one device</source>
        <translation>
            <numerusform>%n teilen sich ein Gerät</numerusform>
            <numerusform>%n teilen sich ein Gerät</numerusform>
        </translation>
    </message>
    <message>
        <source>This cluster uses the field %1, which Claimboard does not know, so fewer devices may be free.</source>
        <translation>Dieser Cluster verwendet das Feld %1, das Claimboard nicht kennt. Daher sind möglicherweise weniger Geräte frei.</translation>
    </message>
</context>
<context>
    <name>SystemRoots</name>
    <message>
        <source>SSL_CERT_FILE and SSL_CERT_DIR lead to no certificate.</source>
        <translation>SSL_CERT_FILE und SSL_CERT_DIR führen zu keinem Zertifikat.</translation>
    </message>
    <message>
        <source>This system has no trusted certificates.</source>
        <translation>Dieses System hat keine vertrauenswürdigen Zertifikate.</translation>
    </message>
    <message>
        <source>Install them, or name a file of them in SSL_CERT_FILE.</source>
        <translation>Installieren Sie sie, oder nennen Sie eine Datei mit ihnen in SSL_CERT_FILE.</translation>
    </message>
</context>
<context>
    <name>TaintRules</name>
    <message>
        <source>Taint</source>
        <translation>Taint</translation>
    </message>
    <message>
        <source>Taint and Evict</source>
        <translation>Taint setzen und verdrängen</translation>
    </message>
    <message>
        <source>Taint this device…</source>
        <translation>Taint auf dieses Gerät setzen…</translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>The output could not be written: %1</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Run claimboard --help for the options.</source>
        <translation>claimboard --help zeigt die Optionen.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Diese Hilfe ausgeben.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Die Version ausgeben.</translation>
    </message>
    <message>
        <source>Open the built-in demo cluster.</source>
        <translation>Den eingebauten Demo-Cluster öffnen.</translation>
    </message>
    <message>
        <source>Open a saved cluster: a file, a folder, or - for standard input. Several are read as one cluster.</source>
        <translation>Einen gespeicherten Cluster öffnen: eine Datei, einen Ordner oder - für die Standardeingabe. Mehrere werden als ein Cluster gelesen.</translation>
    </message>
    <message>
        <source>Use this kubeconfig.</source>
        <translation>Diese kubeconfig verwenden.</translation>
    </message>
    <message>
        <source>Open this context of the kubeconfig.</source>
        <translation>Diesen Kontext der kubeconfig öffnen.</translation>
    </message>
    <message>
        <source>The namespace for --open, and for objects of a snapshot that name none.</source>
        <translation>Der Namespace für --open und für Objekte eines Snapshots, die keinen angeben.</translation>
    </message>
    <message>
        <source>The Kubernetes release of a snapshot or the demo, such as 1.34.</source>
        <translation>Die Kubernetes-Version eines Snapshots oder der Demo, etwa 1.34.</translation>
    </message>
    <message>
        <source>RELEASE</source>
        <translation>VERSION</translation>
    </message>
    <message>
        <source>ROUTE</source>
        <translation>SEITE</translation>
    </message>
    <message>
        <source>A dashboard for Kubernetes Dynamic Resource Allocation.</source>
        <translation>Ein Dashboard für Dynamic Resource Allocation in Kubernetes.</translation>
    </message>
    <message>
        <source>The same as --snapshot.</source>
        <translation>Dasselbe wie --snapshot.</translation>
    </message>
    <message>
        <source>Give one source: --demo, --snapshot, or --kubeconfig and --context.</source>
        <translation>Geben Sie genau eine Quelle an: --demo, --snapshot oder --kubeconfig und --context.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Die Datei oder der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Kubernetes release such as 1.34.</source>
        <translation>„%1“ ist keine Kubernetes-Version wie etwa 1.34.</translation>
    </message>
    <message>
        <source>--kube-version needs --demo or --snapshot: a server tells its own release.</source>
        <translation>--kube-version braucht --demo oder --snapshot: Ein Server nennt seine Version selbst.</translation>
    </message>
    <message>
        <source>There is no display to open a window on.</source>
        <translation>Es gibt kein Display, auf dem sich ein Fenster öffnen ließe.</translation>
    </message>
    <message>
        <source>In a terminal, use kubectl-claimboard.</source>
        <translation>Verwenden Sie im Terminal kubectl-claimboard.</translation>
    </message>
    <message>
        <source>The feature gates that a snapshot does not show.</source>
        <translation>Die Feature Gates, die ein Snapshot nicht zeigt.</translation>
    </message>
    <message>
        <source>--feature-gates needs --demo or --snapshot.</source>
        <translation>--feature-gates braucht --demo oder --snapshot.</translation>
    </message>
    <message>
        <source>The output could not be written: %1</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Keine Daten</translation>
    </message>
    <message>
        <source>From Prometheus at %1.</source>
        <translation>Von Prometheus unter %1.</translation>
    </message>
    <message>
        <source>From the GPU exporters, which know only the present. Hours are those of today&apos;s holders.</source>
        <translation>Von den GPU-Exportern, die nur die Gegenwart kennen. Die Stunden sind die der jetzigen Halter.</translation>
    </message>
    <message>
        <source>The demo&apos;s usage is made up, and covers one day.</source>
        <translation>Die Nutzung in der Demo ist erfunden und umfasst einen Tag.</translation>
    </message>
    <message>
        <source>Without metrics, hours are those of today&apos;s holders, and use is not known.</source>
        <translation>Ohne Metriken sind die Stunden die der jetzigen Halter, und die Auslastung ist unbekannt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln held device(s) (has|have) no data.</source>
        <translation>
            <numerusform>Für %Ln belegtes Gerät gibt es keine Daten.</numerusform>
            <numerusform>Für %Ln belegte Geräte gibt es keine Daten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show this page: %1, or PLURAL[/NAMESPACE][/NAME].</source>
        <translation>Diese Seite anzeigen: %1 oder PLURAL[/NAMESPACE][/NAME].</translation>
    </message>
</context>
<context>
    <name>UsageCards</name>
    <message>
        <source>Held GPU-hours</source>
        <translation>Belegte GPU-Stunden</translation>
    </message>
    <message>
        <source>Used GPU-hours</source>
        <translation>Genutzte GPU-Stunden</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Nothing held a GPU in this period.</source>
        <translation>In diesem Zeitraum war keine GPU belegt.</translation>
    </message>
    <message>
        <source>By namespace</source>
        <translation>Nach Namespace</translation>
    </message>
    <message>
        <source>By workload</source>
        <translation>Nach Workload</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Objektart</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Nicht mehr vorhanden</translation>
    </message>
    <message>
        <source>Held and idle</source>
        <translation>Belegt und untätig</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Belegt von</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Held since</source>
        <translation>Belegt seit</translation>
    </message>
    <message>
        <source>Idle since</source>
        <translation>Untätig seit</translation>
    </message>
    <message>
        <source>No held device is known to be idle.</source>
        <translation>Von keinem belegten Gerät ist bekannt, dass es untätig ist.</translation>
    </message>
    <message>
        <source>XID error</source>
        <translation>XID-Fehler</translation>
    </message>
    <message>
        <source>%1 has reported XID error %2.</source>
        <translation>%1 hat den XID-Fehler %2 gemeldet.</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Untätig</translation>
    </message>
    <message>
        <source>Last data</source>
        <translation>Letzte Daten</translation>
    </message>
    <message numerus="yes">
        <source>%n of its devices (has|have) done no work for %1.</source>
        <translation>
            <numerusform>%n der Geräte ist untätig. Dauer: %1.</numerusform>
            <numerusform>%n der Geräte sind untätig. Dauer: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UsageCommand</name>
    <message>
        <source>--since takes a period from 1m to 90d, such as 24h, and not %1.</source>
        <translation>--since nimmt einen Zeitraum von 1m bis 90d, etwa 24h, und nicht %1.</translation>
    </message>
    <message>
        <source>HELD GPU-HOURS</source>
        <translation>BELEGTE GPU-STUNDEN</translation>
    </message>
    <message>
        <source>USED</source>
        <translation>BELEGT</translation>
    </message>
    <message>
        <source>USE</source>
        <translation>AUSLASTUNG</translation>
    </message>
    <message>
        <source>NAMESPACE</source>
        <translation>NAMESPACE</translation>
    </message>
    <message>
        <source>WORKLOAD</source>
        <translation>WORKLOAD</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>NODE</translation>
    </message>
    <message>
        <source>IDLE DEVICE</source>
        <translation>UNTÄTIGES GERÄT</translation>
    </message>
    <message>
        <source>HOLDER</source>
        <translation>HALTER</translation>
    </message>
    <message>
        <source>HELD SINCE</source>
        <translation>BELEGT SEIT</translation>
    </message>
    <message>
        <source>IDLE SINCE</source>
        <translation>UNTÄTIG SEIT</translation>
    </message>
    <message>
        <source>No held device is known to be idle.</source>
        <translation>Von keinem belegten Gerät ist bekannt, dass es untätig ist.</translation>
    </message>
</context>
<context>
    <name>UsageReader</name>
    <message>
        <source>Neither a Prometheus nor a GPU exporter was found in the cluster.</source>
        <translation>Im Cluster wurde weder ein Prometheus noch ein GPU-Exporter gefunden.</translation>
    </message>
    <message>
        <source>If a Prometheus has its GPU metrics, give its address.</source>
        <translation>Wenn ein Prometheus seine GPU-Metriken hat, geben Sie dessen Adresse an.</translation>
    </message>
</context>
<context>
    <name>UsageSource</name>
    <message>
        <source>Name Prometheus by its URL, or as NAMESPACE/SERVICE:PORT.</source>
        <translation>Nennen Sie Prometheus mit seiner URL oder als NAMESPACE/SERVICE:PORT.</translation>
    </message>
    <message>
        <source>The URL of Prometheus can have no user, password or query.</source>
        <translation>Die URL von Prometheus darf weder Benutzer noch Passwort noch Abfrage enthalten.</translation>
    </message>
</context>
<context>
    <name>Validation</name>
    <message>
        <source>Leave the value out when the operator is Exists.</source>
        <translation>Lassen Sie den Wert weg, wenn der Operator Exists ist.</translation>
    </message>
    <message>
        <source>Leave the count out when the allocation mode is All.</source>
        <translation>Lassen Sie die Anzahl weg, wenn der Zuweisungsmodus All ist.</translation>
    </message>
    <message>
        <source>Must be at least 1.</source>
        <translation>Muss mindestens 1 sein.</translation>
    </message>
    <message>
        <source>With firstAvailable, this belongs in each of its entries.</source>
        <translation>Mit firstAvailable gehört dies in jeden seiner Einträge.</translation>
    </message>
    <message>
        <source>In this version a request&apos;s class, count and selectors belong under &quot;exactly&quot;.</source>
        <translation>In dieser Version gehören Klasse, Anzahl und Selektoren einer Anforderung unter „exactly“.</translation>
    </message>
    <message>
        <source>A request needs either &quot;exactly&quot; or &quot;firstAvailable&quot;, and not both.</source>
        <translation>Eine Anforderung braucht entweder „exactly“ oder „firstAvailable“, nicht beides.</translation>
    </message>
    <message>
        <source>The request %1 is named twice.</source>
        <translation>Die Anforderung %1 ist doppelt genannt.</translation>
    </message>
    <message>
        <source>The claim has no request %1. Did you mean %2?</source>
        <translation>Der Claim hat keine Anforderung %1. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>The claim has no request %1.</source>
        <translation>Der Claim hat keine Anforderung %1.</translation>
    </message>
    <message>
        <source>A constraint needs matchAttribute.</source>
        <translation>Ein Constraint braucht matchAttribute.</translation>
    </message>
    <message>
        <source>A constraint needs matchAttribute or distinctAttribute.</source>
        <translation>Ein Constraint braucht matchAttribute oder distinctAttribute.</translation>
    </message>
    <message>
        <source>Must be at most 10 KiB as JSON.</source>
        <translation>Darf als JSON höchstens 10 KiB groß sein.</translation>
    </message>
    <message>
        <source>Must be at most 10 KiB.</source>
        <translation>Darf höchstens 10 KiB groß sein.</translation>
    </message>
    <message>
        <source>Must be NoSchedule or NoExecute.</source>
        <translation>Muss NoSchedule oder NoExecute sein.</translation>
    </message>
    <message>
        <source>Must be NoSchedule, NoExecute or None.</source>
        <translation>Muss NoSchedule, NoExecute oder None sein.</translation>
    </message>
    <message>
        <source>The container names %1 twice.</source>
        <translation>Der Container nennt %1 doppelt.</translation>
    </message>
    <message>
        <source>The pod&apos;s resourceClaims have no entry %1. Did you mean %2?</source>
        <translation>Die resourceClaims des Pods haben keinen Eintrag %1. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>The pod&apos;s resourceClaims have no entry %1.</source>
        <translation>Die resourceClaims des Pods haben keinen Eintrag %1.</translation>
    </message>
    <message>
        <source>Must not be negative.</source>
        <translation>Darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>An extended resource comes in whole numbers.</source>
        <translation>Eine erweiterte Ressource gibt es nur in ganzen Zahlen.</translation>
    </message>
    <message>
        <source>An extended resource needs a limit that equals its request.</source>
        <translation>Eine erweiterte Ressource braucht ein Limit, das ihrer Anforderung entspricht.</translation>
    </message>
    <message>
        <source>Must not exceed the limit.</source>
        <translation>Darf das Limit nicht überschreiten.</translation>
    </message>
    <message>
        <source>An entry needs either resourceClaimName or resourceClaimTemplateName, and not both.</source>
        <translation>Ein Eintrag braucht entweder resourceClaimName oder resourceClaimTemplateName, nicht beides.</translation>
    </message>
    <message>
        <source>A pod names its claims in spec.resourceClaims, each with a resourceClaimName or a resourceClaimTemplateName.</source>
        <translation>Ein Pod nennt seine Claims in spec.resourceClaims, jeweils mit resourceClaimName oder resourceClaimTemplateName.</translation>
    </message>
    <message>
        <source>An image is required.</source>
        <translation>Ein Image ist erforderlich.</translation>
    </message>
    <message>
        <source>A pod cannot have a node while it has scheduling gates.</source>
        <translation>Ein Pod kann keinen Node haben, solange er Scheduling Gates hat.</translation>
    </message>
    <message>
        <source>A Job&apos;s pods need OnFailure or Never.</source>
        <translation>Die Pods eines Jobs brauchen OnFailure oder Never.</translation>
    </message>
    <message>
        <source>Must be Always.</source>
        <translation>Muss Always sein.</translation>
    </message>
    <message>
        <source>The selector must select these labels.</source>
        <translation>Der Selektor muss diese Labels auswählen.</translation>
    </message>
    <message>
        <source>Must be true, or left out.</source>
        <translation>Muss true sein oder weggelassen werden.</translation>
    </message>
    <message>
        <source>Must have exactly one term.</source>
        <translation>Muss genau einen Term haben.</translation>
    </message>
    <message>
        <source>At least one counter is required.</source>
        <translation>Mindestens ein Zähler ist erforderlich.</translation>
    </message>
    <message>
        <source>Must have exactly one value, such as {string: a100}.</source>
        <translation>Muss genau einen Wert haben, etwa {string: a100}.</translation>
    </message>
    <message>
        <source>Must be at most 64 bytes.</source>
        <translation>Darf höchstens 64 Bytes lang sein.</translation>
    </message>
    <message>
        <source>Must be a semantic version with three numbers, such as 1.2.3.</source>
        <translation>Muss eine semantische Version mit drei Zahlen sein, etwa 1.2.3.</translation>
    </message>
    <message>
        <source>Must be larger than the value before it.</source>
        <translation>Muss größer als der vorige Wert sein.</translation>
    </message>
    <message>
        <source>Must not exceed the capacity.</source>
        <translation>Darf die Kapazität nicht überschreiten.</translation>
    </message>
    <message>
        <source>Must include the default.</source>
        <translation>Muss den Standardwert enthalten.</translation>
    </message>
    <message>
        <source>The minimum, the default, the maximum and the capacity must be in rising order.</source>
        <translation>Minimum, Standardwert, Maximum und Kapazität müssen aufsteigend geordnet sein.</translation>
    </message>
    <message>
        <source>Must be above zero, and fit between the minimum and the capacity.</source>
        <translation>Muss größer als null sein und zwischen Minimum und Kapazität passen.</translation>
    </message>
    <message>
        <source>The default and the maximum must be whole steps from the minimum.</source>
        <translation>Standardwert und Maximum müssen ganze Schritte vom Minimum entfernt sein.</translation>
    </message>
    <message>
        <source>A request policy needs allowMultipleAllocations.</source>
        <translation>Eine Anforderungsrichtlinie braucht allowMultipleAllocations.</translation>
    </message>
    <message>
        <source>Give validValues or validRange, and not both.</source>
        <translation>Geben Sie validValues oder validRange an, nicht beides.</translation>
    </message>
    <message>
        <source>A default is required with validValues or validRange.</source>
        <translation>Mit validValues oder validRange ist ein Standardwert erforderlich.</translation>
    </message>
    <message>
        <source>Binding conditions and failure conditions go together.</source>
        <translation>Bindungsbedingungen und Fehlerbedingungen gehören zusammen.</translation>
    </message>
    <message>
        <source>This condition is named twice.</source>
        <translation>Diese Bedingung ist doppelt genannt.</translation>
    </message>
    <message>
        <source>A device may have 32 attributes and capacities, and 48 attribute values.</source>
        <translation>Ein Gerät darf 32 Attribute und Kapazitäten sowie 48 Attributwerte haben.</translation>
    </message>
    <message>
        <source>Exactly one of nodeName, nodeSelector and allNodes is required.</source>
        <translation>Genau eines von nodeName, nodeSelector und allNodes ist erforderlich.</translation>
    </message>
    <message>
        <source>A device may name its nodes only under perDeviceNodeSelection.</source>
        <translation>Ein Gerät darf seine Nodes nur mit perDeviceNodeSelection angeben.</translation>
    </message>
    <message>
        <source>Before Kubernetes 1.35 the counter set must be in the same slice.</source>
        <translation>Vor Kubernetes 1.35 muss der Zählersatz im selben Slice stehen.</translation>
    </message>
    <message>
        <source>Exactly one of nodeName, nodeSelector, allNodes and perDeviceNodeSelection is required.</source>
        <translation>Genau eines von nodeName, nodeSelector, allNodes und perDeviceNodeSelection ist erforderlich.</translation>
    </message>
    <message>
        <source>From Kubernetes 1.35 a slice has either devices or counters, and not both.</source>
        <translation>Ab Kubernetes 1.35 hat ein Slice entweder Geräte oder Zähler, nicht beides.</translation>
    </message>
    <message>
        <source>A scheduling gate can be removed from a pod, but not added.</source>
        <translation>Ein Scheduling Gate lässt sich von einem Pod entfernen, aber nicht hinzufügen.</translation>
    </message>
    <message>
        <source>Of a pod&apos;s spec, only images, tolerations, deadlines and scheduling gates can be changed.</source>
        <translation>In der Spec eines Pods lassen sich nur Images, Tolerations, Fristen und Scheduling Gates ändern.</translation>
    </message>
    <message>
        <source>This cannot be changed once the object exists.</source>
        <translation>Dies lässt sich nicht mehr ändern, sobald das Objekt existiert.</translation>
    </message>
    <message>
        <source>Must be at most 256 KiB in all.</source>
        <translation>Darf insgesamt höchstens 256 KiB groß sein.</translation>
    </message>
    <message>
        <source>No release serves PodSchedulingReadiness in resource.k8s.io. Claimboard defines it in %1.</source>
        <translation>Keine Kubernetes-Version bietet PodSchedulingReadiness in resource.k8s.io an. Claimboard definiert es in %1.</translation>
    </message>
    <message>
        <source>The kind is spelt %1.</source>
        <translation>Die Art wird %1 geschrieben.</translation>
    </message>
    <message>
        <source>resource.k8s.io has no kind %1.</source>
        <translation>resource.k8s.io hat keine Objektart %1.</translation>
    </message>
    <message>
        <source>Kubernetes %1 does not serve %2.</source>
        <translation>Kubernetes %1 bietet %2 nicht an.</translation>
    </message>
    <message>
        <source>Kubernetes %1 does not serve %2 in %3. Convert it to %4.</source>
        <translation>Kubernetes %1 bietet %2 nicht in %3 an. Konvertieren Sie nach %4.</translation>
    </message>
    <message>
        <source>This field needs Kubernetes 1.%1 or later.</source>
        <translation>Dieses Feld braucht Kubernetes 1.%1 oder neuer.</translation>
    </message>
    <message>
        <source>Admin access needs the label %1: &quot;true&quot; on the namespace.</source>
        <translation>Admin-Zugriff braucht das Label %1: &quot;true&quot; am Namespace.</translation>
    </message>
    <message>
        <source>The server drops this field without a word unless the feature gate %1 is on.</source>
        <translation>Der Server verwirft dieses Feld stillschweigend, sofern das Feature Gate %1 nicht aktiv ist.</translation>
    </message>
    <message>
        <source>The server drops this field without a word, because the feature gate %1 is off.</source>
        <translation>Der Server verwirft dieses Feld stillschweigend, weil das Feature Gate %1 aus ist.</translation>
    </message>
    <message>
        <source>This field exists only up to Kubernetes 1.%1.</source>
        <translation>Dieses Feld gibt es nur bis Kubernetes 1.%1.</translation>
    </message>
    <message>
        <source>%1 needs at least one value.</source>
        <translation>%1 braucht mindestens einen Wert.</translation>
    </message>
    <message>
        <source>%1 takes no values.</source>
        <translation>%1 nimmt keine Werte.</translation>
    </message>
    <message>
        <source>Must have exactly one value.</source>
        <translation>Muss genau einen Wert haben.</translation>
    </message>
    <message>
        <source>Must be metadata.name.</source>
        <translation>Muss metadata.name sein.</translation>
    </message>
    <message>
        <source>Must be In or NotIn.</source>
        <translation>Muss In oder NotIn sein.</translation>
    </message>
    <message>
        <source>Must have at least one term.</source>
        <translation>Muss mindestens einen Term haben.</translation>
    </message>
    <message>
        <source>This needs a labelSelector beside it.</source>
        <translation>Dazu gehört ein labelSelector.</translation>
    </message>
    <message>
        <source>This key is in mismatchLabelKeys too.</source>
        <translation>Dieser Schlüssel steht auch in mismatchLabelKeys.</translation>
    </message>
    <message>
        <source>Must not be empty.</source>
        <translation>Darf nicht leer sein.</translation>
    </message>
    <message>
        <source>An earlier constraint has the same topologyKey and whenUnsatisfiable.</source>
        <translation>Ein früherer Constraint hat dieselben Werte für topologyKey und whenUnsatisfiable.</translation>
    </message>
    <message>
        <source>This needs whenUnsatisfiable: DoNotSchedule.</source>
        <translation>Das braucht whenUnsatisfiable: DoNotSchedule.</translation>
    </message>
    <message>
        <source>This needs the feature gate %1, which is off.</source>
        <translation>Das braucht das Feature Gate %1, das ausgeschaltet ist.</translation>
    </message>
    <message>
        <source>Must be a whole number, without leading zeros.</source>
        <translation>Muss eine ganze Zahl ohne führende Nullen sein.</translation>
    </message>
    <message>
        <source>Must be Exists when there is no key.</source>
        <translation>Muss Exists sein, wenn der Schlüssel fehlt.</translation>
    </message>
    <message>
        <source>Must be NoExecute when tolerationSeconds is set.</source>
        <translation>Muss NoExecute sein, wenn tolerationSeconds gesetzt ist.</translation>
    </message>
    <message>
        <source>Must be Equal or Exists.</source>
        <translation>Muss Equal oder Exists sein.</translation>
    </message>
    <message>
        <source>This is no standard resource. Others have a domain, as in nvidia.com/gpu.</source>
        <translation>Das ist keine Standardressource. Andere haben eine Domain, wie in nvidia.com/gpu.</translation>
    </message>
    <message>
        <source>A pod as a whole has only cpu, memory and huge pages.</source>
        <translation>Ein Pod als Ganzes hat nur cpu, memory und Huge Pages.</translation>
    </message>
    <message>
        <source>Must be at least %1, which its containers request.</source>
        <translation>Muss mindestens %1 sein, so viel fordern seine Container an.</translation>
    </message>
    <message>
        <source>Must not exceed the pod&apos;s limit.</source>
        <translation>Darf das Limit des Pods nicht übersteigen.</translation>
    </message>
    <message>
        <source>A port&apos;s name has at most 15 characters, a letter among them, and no two dashes in a row.</source>
        <translation>Der Name eines Ports hat höchstens 15 Zeichen, darunter einen Buchstaben, und keine zwei Bindestriche hintereinander.</translation>
    </message>
    <message>
        <source>On the host&apos;s network it must equal containerPort.</source>
        <translation>Im Netz des Hosts muss er gleich containerPort sein.</translation>
    </message>
    <message>
        <source>The pod takes this port of the host twice.</source>
        <translation>Der Pod belegt diesen Port des Hosts zweimal.</translation>
    </message>
    <message>
        <source>Must not exceed the value under %1.</source>
        <translation>Darf den Wert unter %1 nicht übersteigen.</translation>
    </message>
    <message>
        <source>Give either %1 or %2, and not both.</source>
        <translation>Geben Sie entweder %1 oder %2 an, nicht beides.</translation>
    </message>
    <message>
        <source>Must be a number of pods, or a percentage up to 100.</source>
        <translation>Muss eine Anzahl von Pods oder ein Prozentsatz bis 100 sein.</translation>
    </message>
    <message>
        <source>Names that begin with system- are reserved.</source>
        <translation>Namen, die mit system- beginnen, sind reserviert.</translation>
    </message>
    <message>
        <source>Must be at most one billion.</source>
        <translation>Darf höchstens eine Milliarde sein.</translation>
    </message>
    <message>
        <source>This object comes from a snapshot, which left out %1.</source>
        <translation>Dieses Objekt stammt aus einem Snapshot, der %1 ausgelassen hat.</translation>
    </message>
    <message>
        <source>A volume has only one source.</source>
        <translation>Ein Volume hat nur eine Quelle.</translation>
    </message>
    <message>
        <source>The pod has no volume %1.</source>
        <translation>Der Pod hat kein Volume %1.</translation>
    </message>
    <message>
        <source>The container has another volume at this path.</source>
        <translation>Der Container hat an diesem Pfad schon ein anderes Volume.</translation>
    </message>
    <message>
        <source>Must be a relative path that stays within the volume.</source>
        <translation>Muss ein relativer Pfad sein, der im Volume bleibt.</translation>
    </message>
    <message>
        <source>Bidirectional needs a privileged container.</source>
        <translation>Bidirectional braucht einen privilegierten Container.</translation>
    </message>
    <message>
        <source>Only a volume claim can be a block device.</source>
        <translation>Nur ein Volume-Claim kann ein Blockgerät sein.</translation>
    </message>
    <message>
        <source>At least one access mode is required.</source>
        <translation>Mindestens ein Zugriffsmodus ist nötig.</translation>
    </message>
    <message>
        <source>ReadWriteOncePod goes with no other mode.</source>
        <translation>ReadWriteOncePod verträgt keinen anderen Modus.</translation>
    </message>
    <message>
        <source>A size above zero is required.</source>
        <translation>Eine Größe über null ist nötig.</translation>
    </message>
    <message>
        <source>A constraint on this request must use the attribute.</source>
        <translation>Ein Constraint dieser Anforderung muss das Attribut verwenden.</translation>
    </message>
    <message>
        <source>This group is named twice.</source>
        <translation>Diese Gruppe ist zweimal genannt.</translation>
    </message>
    <message>
        <source>Give a mapping, an overhead, or both.</source>
        <translation>Geben Sie mapping, overhead oder beides an.</translation>
    </message>
    <message>
        <source>Give either capacityKey with capacityMultiplier, or deviceMultiplier.</source>
        <translation>Geben Sie entweder capacityKey mit capacityMultiplier oder deviceMultiplier an.</translation>
    </message>
    <message>
        <source>The device has no such capacity.</source>
        <translation>Das Gerät hat keine solche Kapazität.</translation>
    </message>
    <message>
        <source>Must be above zero.</source>
        <translation>Muss größer als null sein.</translation>
    </message>
    <message>
        <source>What is not prepared cannot be unprepared, so skip NodeUnprepareResources too.</source>
        <translation>Was nicht vorbereitet wird, lässt sich nicht zurücknehmen; überspringen Sie daher auch NodeUnprepareResources.</translation>
    </message>
    <message>
        <source>Claimboard knows Kubernetes up to %1, so only the server can tell whether %2 serves this version.</source>
        <translation>Claimboard kennt Kubernetes bis %1, daher kann nur der Server sagen, ob %2 diese Version anbietet.</translation>
    </message>
    <message>
        <source>Must have exactly one of its fields.</source>
        <translation>Muss genau eines seiner Felder haben.</translation>
    </message>
    <message>
        <source>Must be Single or All.</source>
        <translation>Muss Single oder All sein.</translation>
    </message>
    <message>
        <source>Must be a whole number, 0 or more.</source>
        <translation>Muss eine ganze Zahl ab 0 sein.</translation>
    </message>
    <message>
        <source>Must be a whole number, 0 or more, without quotes.</source>
        <translation>Muss eine ganze Zahl ab 0 sein, ohne Anführungszeichen.</translation>
    </message>
</context>
<context>
    <name>WaitingText</name>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>At a gate</source>
        <translation>An einem Gate</translation>
    </message>
    <message>
        <source>Not created</source>
        <translation>Nicht erstellt</translation>
    </message>
    <message>
        <source>all of %1</source>
        <translation>alle von %1</translation>
    </message>
    <message>
        <source>It fits, and awaits its turn.</source>
        <translation>Es passt und wartet, bis es an der Reihe ist.</translation>
    </message>
    <message>
        <source>Waiting alone cannot help.</source>
        <translation>Warten allein hilft nicht.</translation>
    </message>
    <message>
        <source>More may wait than is shown, since not all of these can be seen: %1.</source>
        <translation>Es kann mehr warten als angezeigt, da diese nicht vollständig sichtbar sind: %1.</translation>
    </message>
    <message>
        <source>Volcano: %1</source>
        <translation>Volcano: %1</translation>
    </message>
    <message>
        <source>KAI: %1</source>
        <translation>KAI: %1</translation>
    </message>
    <message>
        <source>Kueue: %1</source>
        <translation>Kueue: %1</translation>
    </message>
</context>
<context>
    <name>WhatIf</name>
    <message>
        <source>There is no such node.</source>
        <translation>Diesen Node gibt es nicht.</translation>
    </message>
    <message>
        <source>Add nodes</source>
        <translation>Nodes hinzufügen</translation>
    </message>
    <message>
        <source>Number of nodes</source>
        <translation>Anzahl der Nodes</translation>
    </message>
    <message>
        <source>Like node</source>
        <translation>Wie Node</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Write it as NAMESPACE/NAME.</source>
        <translation>Schreiben Sie es als NAMESPACE/NAME.</translation>
    </message>
    <message>
        <source>There is no such %1.</source>
        <translation>Es gibt kein solches Objekt der Art %1.</translation>
    </message>
    <message>
        <source>Scale a workload</source>
        <translation>Workload skalieren</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>A number, or max. Keep it to check a rolling update.</source>
        <translation>Eine Zahl oder max. Lassen Sie sie unverändert, um ein Rolling Update zu prüfen.</translation>
    </message>
    <message>
        <source>Remove an object</source>
        <translation>Objekt entfernen</translation>
    </message>
    <message>
        <source>The driver has no such pool.</source>
        <translation>Der Treiber hat keinen solchen Pool.</translation>
    </message>
    <message>
        <source>The pool has no such device.</source>
        <translation>Der Pool hat kein solches Gerät.</translation>
    </message>
    <message>
        <source>Taint devices</source>
        <translation>Taint auf Geräte setzen</translation>
    </message>
    <message>
        <source>Device driver</source>
        <translation>Gerätetreiber</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>* stands for all.</source>
        <translation>* steht für alle.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>Enter a whole number up to %L1, or max.</source>
        <translation>Geben Sie eine ganze Zahl bis %L1 oder max ein.</translation>
    </message>
    <message>
        <source>Enter a whole number from %L1 to %L2.</source>
        <translation>Geben Sie eine ganze Zahl von %L1 bis %L2 ein.</translation>
    </message>
    <message>
        <source>No controller would recreate it.</source>
        <translation>Kein Controller würde ihn neu erstellen.</translation>
    </message>
    <message>
        <source>It tolerates the taint for %1.</source>
        <translation>Er toleriert den Taint %1 lang.</translation>
    </message>
    <message>
        <source>Evicted pods</source>
        <translation>Verdrängte Pods</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message numerus="yes">
        <source>%n more node(s)</source>
        <translation>
            <numerusform>%n weiterer Node</numerusform>
            <numerusform>%n weitere Nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n evicted pod(s) cannot come back.</source>
        <translation>
            <numerusform>%n verdrängter Pod kann nicht zurückkehren.</numerusform>
            <numerusform>%n verdrängte Pods können nicht zurückkehren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workload(s) (does|do) not fit.</source>
        <translation>
            <numerusform>%n Workload passt nicht.</numerusform>
            <numerusform>%n Workloads passen nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cannot tell whether %n workload(s) (fits|fit).</source>
        <translation>
            <numerusform>Nicht feststellbar, ob %n Workload passt.</numerusform>
            <numerusform>Nicht feststellbar, ob %n Workloads passen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cannot tell whether %n evicted pod(s) (comes|come) back.</source>
        <translation>
            <numerusform>Nicht feststellbar, ob %n verdrängter Pod zurückkehrt.</numerusform>
            <numerusform>Nicht feststellbar, ob %n verdrängte Pods zurückkehren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workload(s) (fits|fit).</source>
        <translation>
            <numerusform>%n Workload passt.</numerusform>
            <numerusform>%n Workloads passen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n evicted pod(s) (comes|come) back.</source>
        <translation>
            <numerusform>%n verdrängter Pod kehrt zurück.</numerusform>
            <numerusform>%n verdrängte Pods kehren zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>No pod is evicted.</source>
        <translation>Kein Pod wird verdrängt.</translation>
    </message>
    <message>
        <source>Remove the change that needs it, and the others are rehearsed.</source>
        <translation>Entfernen Sie die Änderung, die das braucht, dann werden die übrigen durchgespielt.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>This is required.</source>
        <translation>Dies ist erforderlich.</translation>
    </message>
    <message>
        <source>There is a Deployment of that name already.</source>
        <translation>Ein Deployment dieses Namens gibt es bereits.</translation>
    </message>
    <message>
        <source>Paste a manifest, or open a file.</source>
        <translation>Fügen Sie ein Manifest ein oder öffnen Sie eine Datei.</translation>
    </message>
    <message>
        <source>Add a workload</source>
        <translation>Workload hinzufügen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Devices for each pod</source>
        <translation>Geräte je Pod</translation>
    </message>
    <message>
        <source>A number, or max for as many as fit.</source>
        <translation>Eine Zahl, oder max für so viele wie passen.</translation>
    </message>
    <message>
        <source>Add from YAML</source>
        <translation>Aus YAML hinzufügen</translation>
    </message>
    <message>
        <source>Manifests</source>
        <translation>Manifeste</translation>
    </message>
    <message>
        <source>A number, or max. Empty keeps what is written.</source>
        <translation>Eine Zahl oder max. Leer gilt, was im Manifest steht.</translation>
    </message>
    <message>
        <source>A pod of higher priority takes its place.</source>
        <translation>Ein Pod höherer Priorität nimmt seinen Platz ein.</translation>
    </message>
    <message>
        <source>Waiting pods that start</source>
        <translation>Wartende Pods, die starten</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Node</translation>
    </message>
    <message>
        <source>Cannot be evicted</source>
        <translation>Nicht verdrängbar</translation>
    </message>
    <message numerus="yes">
        <source>The drain hangs: %n pod(s) cannot be evicted.</source>
        <translation>
            <numerusform>Das Leeren hängt: %n Pod lässt sich nicht verdrängen.</numerusform>
            <numerusform>Das Leeren hängt: %n Pods lassen sich nicht verdrängen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is not room for everything.</source>
        <translation>Es ist nicht für alles Platz.</translation>
    </message>
    <message>
        <source>Cannot tell who is evicted.</source>
        <translation>Nicht feststellbar, wer verdrängt wird.</translation>
    </message>
    <message numerus="yes">
        <source>%n waiting pod(s) (starts|start).</source>
        <translation>
            <numerusform>%n wartender Pod startet.</numerusform>
            <numerusform>%n wartende Pods starten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Driver version</source>
        <translation>Treiberversion</translation>
    </message>
    <message>
        <source>Choose by</source>
        <translation>Auswahl nach</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodes</translation>
    </message>
    <message>
        <source>Put commas between several names or labels.</source>
        <translation>Trennen Sie mehrere Namen oder Labels mit Kommas.</translation>
    </message>
    <message>
        <source>Drain nodes</source>
        <translation>Nodes leeren</translation>
    </message>
    <message>
        <source>Cordon nodes</source>
        <translation>Nodes sperren</translation>
    </message>
    <message>
        <source>Uncordon nodes</source>
        <translation>Nodes entsperren</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Wartung</translation>
    </message>
    <message>
        <source>Room for a waiting workload</source>
        <translation>Platz für einen wartenden Workload</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Nothing of that name waits for a node.</source>
        <translation>Nichts mit diesem Namen wartet auf einen Node.</translation>
    </message>
    <message>
        <source>What-if on %1</source>
        <translation>Was wäre wenn auf %1</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Plan for %1</source>
        <translation>Plan für %1</translation>
    </message>
    <message>
        <source>In the end: %1</source>
        <translation>Am Ende: %1</translation>
    </message>
    <message>
        <source>After “%1” the drain hangs.</source>
        <translation>Nach „%1“ hängt die Leerung.</translation>
    </message>
    <message numerus="yes">
        <source>After “%1”, %n pod(s) (has|have) no node.</source>
        <translation>
            <numerusform>Nach „%1“ hat %n Pod keinen Node.</numerusform>
            <numerusform>Nach „%1“ haben %n Pods keinen Node.</numerusform>
        </translation>
    </message>
    <message>
        <source>After “%1”, pods may have no node.</source>
        <translation>Nach „%1“ haben Pods möglicherweise keinen Node.</translation>
    </message>
    <message>
        <source>At the worst moment</source>
        <translation>Im schlimmsten Moment</translation>
    </message>
    <message>
        <source>What no number of nodes helps</source>
        <translation>Wobei keine Anzahl von Nodes hilft</translation>
    </message>
    <message>
        <source>Nodes to add</source>
        <translation>Hinzuzufügende Nodes</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Durchspielen</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Interrupts</source>
        <translation>Unterbricht</translation>
    </message>
    <message>
        <source>Cannot come back</source>
        <translation>Kommt nicht zurück</translation>
    </message>
    <message>
        <source>Nodes in no wave</source>
        <translation>Nodes in keiner Welle</translation>
    </message>
    <message>
        <source>Spare that would do</source>
        <translation>Ausreichende Reserve</translation>
    </message>
    <message>
        <source>What is in the way</source>
        <translation>Was im Weg ist</translation>
    </message>
    <message>
        <source>Pods to move</source>
        <translation>Umzuziehende Pods</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Also cordoned meanwhile</source>
        <translation>Währenddessen auch gesperrt</translation>
    </message>
    <message>
        <source>Move one at a time, and keep the nodes that they leave cordoned until the last is back. It then fits on %1.</source>
        <translation>Ziehen Sie einen nach dem anderen um und lassen Sie die verlassenen Nodes gesperrt, bis der letzte zurück ist. Dann passt es auf %1.</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>No smaller number would do.</source>
        <translation>Eine kleinere Anzahl reicht nicht.</translation>
    </message>
    <message>
        <source>These would do. It is not proved that fewer would not.</source>
        <translation>Diese reichen. Dass weniger nicht reichen, ist nicht bewiesen.</translation>
    </message>
</context>
<context>
    <name>WhatIfCommand</name>
    <message>
        <source>Give a whole number, or max.</source>
        <translation>Geben Sie eine ganze Zahl oder max an.</translation>
    </message>
    <message>
        <source>--replicas needs a workload, given with -f.</source>
        <translation>--replicas braucht einen Workload, angegeben mit -f.</translation>
    </message>
    <message>
        <source>Write it as NODE=N, such as gpu-1=2.</source>
        <translation>Schreiben Sie es als NODE=N, etwa gpu-1=2.</translation>
    </message>
    <message>
        <source>Write it as DRIVER/POOL/DEVICE.</source>
        <translation>Schreiben Sie es als DRIVER/POOL/DEVICE.</translation>
    </message>
    <message>
        <source>Give manifests with -f, or a change such as --drain NODE.</source>
        <translation>Geben Sie Manifeste mit -f an oder eine Änderung wie --drain NODE.</translation>
    </message>
    <message>
        <source>There is no workload to place, and no pod is evicted.</source>
        <translation>Es ist kein Workload zu platzieren, und kein Pod wird verdrängt.</translation>
    </message>
    <message>
        <source>Write it as KIND/NAME=N, such as deployment/web=4.</source>
        <translation>Schreiben Sie es als KIND/NAME=N, etwa deployment/web=4.</translation>
    </message>
    <message>
        <source>Give spread or pack.</source>
        <translation>Geben Sie spread oder pack an.</translation>
    </message>
    <message>
        <source>--replicas does not apply to a scenario, which has its own counts.</source>
        <translation>--replicas gilt nicht für ein Szenario, das eigene Anzahlen hat.</translation>
    </message>
    <message>
        <source>At the worst moment, after “%1”:</source>
        <translation>Im schlimmsten Moment, nach „%1“:</translation>
    </message>
    <message>
        <source>In the end:</source>
        <translation>Am Ende:</translation>
    </message>
</context>
<context>
    <name>WhyCommand</name>
    <message>
        <source>Nothing is stuck.</source>
        <translation>Nichts hängt.</translation>
    </message>
    <message>
        <source>Nothing is stuck in namespace %1.</source>
        <translation>Im Namespace %1 hängt nichts.</translation>
    </message>
    <message>
        <source>why explains one object at a time, so leave out %1.</source>
        <translation>why erklärt jeweils nur ein Objekt; lassen Sie %1 daher weg.</translation>
    </message>
    <message>
        <source>There is no namespace %1.</source>
        <translation>Es gibt keinen Namespace %1.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tg.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>vor %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n mehr</numerusform>
            <numerusform>%1 und %n mehr</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WritePlan</name>
    <message>
        <source>Deleting needs the object&apos;s UID.</source>
        <translation>Zum Löschen ist die UID des Objekts nötig.</translation>
    </message>
    <message>
        <source>Without its resource version, this could undo another&apos;s change.</source>
        <translation>Ohne seine Ressourcenversion könnte dies eine fremde Änderung rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>Writer</name>
    <message>
        <source>The context now leads to another server.</source>
        <translation>Der Kontext führt jetzt zu einem anderen Server.</translation>
    </message>
    <message>
        <source>An object of that name exists.</source>
        <translation>Ein Objekt dieses Namens existiert bereits.</translation>
    </message>
    <message>
        <source>The answer was lost, and it is not known whether the change was made.</source>
        <translation>Die Antwort ging verloren, und es ist unbekannt, ob die Änderung erfolgt ist.</translation>
    </message>
    <message>
        <source>Look at the object before you try again.</source>
        <translation>Sehen Sie sich das Objekt an, bevor Sie es erneut versuchen.</translation>
    </message>
    <message>
        <source>The server drops %1. Its feature gate may be off.</source>
        <translation>Der Server verwirft %1. Das zugehörige Feature Gate ist womöglich aus.</translation>
    </message>
</context>
<context>
    <name>YamlEventSource</name>
    <message>
        <source>YAML does not allow this control character (code %1).</source>
        <translation>YAML erlaubt dieses Steuerzeichen nicht (Code %1).</translation>
    </message>
    <message>
        <source>This line is longer than the limit of %1 MiB.</source>
        <translation>Diese Zeile überschreitet das Limit von %1 MiB.</translation>
    </message>
</context>
<context>
    <name>YamlFaults</name>
    <message>
        <source>This does not continue the lines above it. Check its indentation and quotes.</source>
        <translation>Dies setzt die Zeilen darüber nicht fort. Prüfen Sie Einrückung und Anführungszeichen.</translation>
    </message>
    <message>
        <source>A key cannot start here. Check the indentation, or quote a value that holds a colon.</source>
        <translation>Hier kann kein Schlüssel beginnen. Prüfen Sie die Einrückung, oder setzen Sie einen Wert mit Doppelpunkt in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Expected a comma or &quot;}&quot;.</source>
        <translation>Komma oder „}“ erwartet.</translation>
    </message>
    <message>
        <source>Expected a comma or &quot;]&quot;.</source>
        <translation>Komma oder „]“ erwartet.</translation>
    </message>
    <message>
        <source>This character cannot start a value.</source>
        <translation>Mit diesem Zeichen kann kein Wert beginnen.</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>Dies ist kein gültiges YAML: %1.</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>YAML is indented with spaces, and this is a tab.</source>
        <translation>YAML wird mit Leerzeichen eingerückt, und dies ist ein Tabulator.</translation>
    </message>
    <message>
        <source>This is a Markdown code fence. Remove the lines with &quot;```&quot;.</source>
        <translation>Dies ist eine Markdown-Codeblock-Markierung. Entfernen Sie die Zeilen mit „```“.</translation>
    </message>
    <message>
        <source>This is a no-break space. Replace it with a plain one.</source>
        <translation>Dies ist ein geschütztes Leerzeichen. Ersetzen Sie es durch ein normales.</translation>
    </message>
    <message>
        <source>Neither YAML nor JSON has comments with &quot;//&quot;.</source>
        <translation>Weder YAML noch JSON kennt Kommentare mit „//“.</translation>
    </message>
    <message>
        <source>This line needs a colon and a space after its key.</source>
        <translation>Diese Zeile braucht nach ihrem Schlüssel einen Doppelpunkt und ein Leerzeichen.</translation>
    </message>
    <message>
        <source>The text ends before its brackets are closed.</source>
        <translation>Der Text endet, bevor seine Klammern geschlossen sind.</translation>
    </message>
    <message>
        <source>YAML reads &quot;%1&quot; as a tag, and would drop it. Quote a value that starts with &quot;!&quot;.</source>
        <translation>YAML liest „%1“ als Tag und würde es verwerfen. Setzen Sie einen Wert, der mit „!“ beginnt, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This alias names no anchor. Quote a value that starts with &quot;*&quot;.</source>
        <translation>Dieser Alias nennt keinen Anker. Setzen Sie einen Wert, der mit „*“ beginnt, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This looks like a template. Render it first, or quote the value.</source>
        <translation>Dies sieht nach einem Template aus. Rendern Sie es zuerst, oder setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
</context>
<context>
    <name>YamlValueBuilder</name>
    <message>
        <source>A key must be text, a number or a boolean.</source>
        <translation>Ein Schlüssel muss Text, eine Zahl oder ein Wahrheitswert sein.</translation>
    </message>
    <message>
        <source>The value does not have the type of its tag, !!%1.</source>
        <translation>Der Wert hat nicht den Typ seines Tags !!%1.</translation>
    </message>
    <message>
        <source>Kubernetes has no number %1. Quote it if it is text.</source>
        <translation>Kubernetes kennt die Zahl %1 nicht. Setzen Sie sie in Anführungszeichen, wenn es Text ist.</translation>
    </message>
    <message>
        <source>%1 is read as the number %2. Quote it if it is text.</source>
        <translation>%1 wird als die Zahl %2 gelesen. Setzen Sie es in Anführungszeichen, wenn es Text ist.</translation>
    </message>
    <message>
        <source>Aliases expand beyond the limit of %L1 values or %2 MiB.</source>
        <translation>Aliase expandieren über das Limit von %L1 Werten oder %2 MiB hinaus.</translation>
    </message>
    <message>
        <source>This alias is inside the value that it names.</source>
        <translation>Dieser Alias steht innerhalb des Werts, den er nennt.</translation>
    </message>
    <message>
        <source>The merge key &quot;&lt;&lt;&quot; needs a map or a list of maps.</source>
        <translation>Der Merge-Schlüssel „&lt;&lt;“ braucht eine Map oder eine Liste von Maps.</translation>
    </message>
</context>
<context>
    <name>claimboard::cluster::Cluster</name>
    <message>
        <source>%1 is read-only, so nothing was sent.</source>
        <translation>%1 ist schreibgeschützt, daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>Allow changes to it under System Settings, Clusters.</source>
        <translation>Erlauben Sie Änderungen daran unter Systemeinstellungen, Cluster.</translation>
    </message>
    <message>
        <source>%1 has no logs, because no container runs in it.</source>
        <translation>%1 hat keine Logs, weil darin kein Container läuft.</translation>
    </message>
    <message>
        <source>Open a live cluster to read logs.</source>
        <translation>Öffnen Sie einen laufenden Cluster, um Logs zu lesen.</translation>
    </message>
    <message>
        <source>A snapshot has no metrics.</source>
        <translation>Ein Snapshot hat keine Metriken.</translation>
    </message>
    <message>
        <source>Open the live cluster to see what its GPUs do.</source>
        <translation>Öffnen Sie den laufenden Cluster, um zu sehen, was seine GPUs tun.</translation>
    </message>
</context>
<context>
    <name>claimboard::cluster::LogSubscription</name>
    <message>
        <source>The cluster was closed.</source>
        <translation>Der Cluster wurde geschlossen.</translation>
    </message>
</context>
<context>
    <name>claimboard::cluster::RemoteCluster</name>
    <message>
        <source>%1 is not connected.</source>
        <translation>%1 ist nicht verbunden.</translation>
    </message>
</context>
<context>
    <name>claimboard::cluster::Sandbox</name>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s)</source>
        <translation>
            <numerusform>%1 und %n weitere Datei</numerusform>
            <numerusform>%1 und %n weitere Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Loading was cancelled.</source>
        <translation>Das Laden wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1 has not been loaded.</source>
        <translation>%1 wurde nicht geladen.</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ActionDialog</name>
    <message>
        <source>Draining %1 in %2…</source>
        <translation>%1 in %2 wird geleert…</translation>
    </message>
    <message>
        <source>%1 in %2 is not drained.</source>
        <translation>%1 in %2 ist nicht geleert.</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>Now %1.</source>
        <translation>Derzeit %1.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message numerus="yes">
        <source>Accept losing the work of %n pod(s) with emptyDir data or no controller</source>
        <translation>
            <numerusform>Verlust der Arbeit von %n Pod mit emptyDir-Daten oder ohne Controller hinnehmen</numerusform>
            <numerusform>Verlust der Arbeit von %n Pods mit emptyDir-Daten oder ohne Controller hinnehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop draining %1?</source>
        <translation>Das Leeren von %1 beenden?</translation>
    </message>
    <message>
        <source>Closing ends the drain. What is cordoned stays so, and no more pods are evicted.</source>
        <translation>Das Schließen beendet das Leeren. Was gesperrt ist, bleibt gesperrt, und es werden keine weiteren Pods verdrängt.</translation>
    </message>
    <message>
        <source>Stop and Close</source>
        <translation>Beenden und schließen</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::AllResourcesPage</name>
    <message>
        <source>All Resources</source>
        <translation>Alle Ressourcen</translation>
    </message>
    <message>
        <source>Apply Manifests…</source>
        <translation>Manifeste anwenden…</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Objektart</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 ist schreibgeschützt.</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::AppearancePage</name>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The translations are model-written. What a cluster says is shown as it says it.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell. Was ein Cluster meldet, wird im Wortlaut angezeigt.</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::AttentionCard</name>
    <message>
        <source>Needs attention</source>
        <translation>Handlungsbedarf</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Nothing needs attention.</source>
        <translation>Kein Handlungsbedarf.</translation>
    </message>
    <message>
        <source>Nothing among the objects that can be seen.</source>
        <translation>Nichts unter den sichtbaren Objekten.</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mehr anzeigen</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>%n Pod</numerusform>
            <numerusform>%n Pods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n Befund</numerusform>
            <numerusform>%n Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>Gut zu wissen</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::CelEdit</name>
    <message>
        <source>CEL expression</source>
        <translation>CEL-Ausdruck</translation>
    </message>
    <message>
        <source>Type device. to see what the devices have.</source>
        <translation>Tippen Sie „device.“, um zu sehen, was die Geräte haben.</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Vorschläge</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ChangeDialog</name>
    <message>
        <source>Open files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open manifests</source>
        <translation>Manifeste öffnen</translation>
    </message>
    <message>
        <source>Manifests (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Manifeste (*.yaml *.yml *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::Chart</name>
    <message>
        <source>No data</source>
        <translation>Keine Daten</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 um %2</translation>
    </message>
    <message>
        <source>%1. Between %2 and %3 since %4.</source>
        <translation>%1. Zwischen %2 und %3 seit %4.</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ClaimForm</name>
    <message>
        <source>Start from</source>
        <translation>Ausgangspunkt</translation>
    </message>
    <message>
        <source>+ Add Request</source>
        <translation>+ Anforderung hinzufügen</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Constraints</translation>
    </message>
    <message>
        <source>Driver config</source>
        <translation>Treiberkonfiguration</translation>
    </message>
    <message>
        <source>For requests</source>
        <translation>Für Anforderungen</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>Labels of each claim</source>
        <translation>Labels jedes Claims</translation>
    </message>
    <message>
        <source>Annotations of each claim</source>
        <translation>Annotationen jedes Claims</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Annotation</source>
        <translation>Annotation</translation>
    </message>
    <message>
        <source>Label of each claim</source>
        <translation>Label jedes Claims</translation>
    </message>
    <message>
        <source>Annotation of each claim</source>
        <translation>Annotation jedes Claims</translation>
    </message>
    <message>
        <source>+ Constraint</source>
        <translation>+ Constraint</translation>
    </message>
    <message>
        <source>+ Driver config</source>
        <translation>+ Treiberkonfiguration</translation>
    </message>
    <message>
        <source>+ Metadata…</source>
        <translation>+ Metadaten…</translation>
    </message>
    <message>
        <source>All requests</source>
        <translation>Alle Anforderungen</translation>
    </message>
    <message>
        <source>share the same</source>
        <translation>stimmen überein in</translation>
    </message>
    <message>
        <source>each have another</source>
        <translation>unterscheiden sich in</translation>
    </message>
    <message>
        <source>domain/attribute</source>
        <translation>Domain/Attribut</translation>
    </message>
    <message>
        <source>Constrained requests</source>
        <translation>Anforderungen des Constraints</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Beziehung</translation>
    </message>
    <message>
        <source>Constrained attribute</source>
        <translation>Attribut des Constraints</translation>
    </message>
    <message>
        <source>Remove constraint</source>
        <translation>Constraint entfernen</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ClassForm</name>
    <message>
        <source>Optional, such as example.com/gpu</source>
        <translation>Optional, etwa example.com/gpu</translation>
    </message>
    <message>
        <source>Extended resource</source>
        <translation>Erweiterte Ressource</translation>
    </message>
    <message>
        <source>Without a condition, the class has every device of every driver.</source>
        <translation>Ohne Bedingung umfasst die Klasse jedes Gerät jedes Treibers.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Driver config</source>
        <translation>Treiberkonfiguration</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>+ Driver config</source>
        <translation>+ Treiberkonfiguration</translation>
    </message>
    <message>
        <source>+ Metadata…</source>
        <translation>+ Metadaten…</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Annotation</source>
        <translation>Annotation</translation>
    </message>
    <message>
        <source>Matching Devices</source>
        <translation>Passende Geräte</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ClusterCard</name>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Options of %1</source>
        <translation>Optionen von %1</translation>
    </message>
    <message>
        <source>%1 · read-only</source>
        <translation>%1 · schreibgeschützt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>This context cannot be used.</source>
        <translation>Dieser Kontext ist nicht verwendbar.</translation>
    </message>
    <message>
        <source>Warnings of %1</source>
        <translation>Warnungen von %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Read-only: refuse every change to this cluster</source>
        <translation>Schreibgeschützt: jede Änderung an diesem Cluster verweigern</translation>
    </message>
    <message>
        <source>Namespaces</source>
        <translation>Namespaces</translation>
    </message>
    <message>
        <source>Where to look if you may not list across the cluster. Separate them with commas.</source>
        <translation>Wo gesucht wird, wenn Sie nicht clusterweit auflisten dürfen. Trennen Sie die Namen mit Kommas.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Its scheduler packs pods onto few nodes (MostAllocated)</source>
        <translation>Sein Scheduler packt Pods auf wenige Nodes (MostAllocated)</translation>
    </message>
    <message>
        <source>Prometheus</source>
        <translation>Prometheus</translation>
    </message>
    <message>
        <source>For GPU usage: a URL, or NAMESPACE/SERVICE:PORT. Leave it empty to have it found.</source>
        <translation>Für die GPU-Nutzung: eine URL oder NAMESPACE/SERVICE:PORT. Bleibt das Feld leer, wird danach gesucht.</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ClusterPicker</name>
    <message>
        <source>Selected cluster</source>
        <translation>Ausgewählter Cluster</translation>
    </message>
    <message>
        <source>Switch cluster</source>
        <translation>Cluster wechseln</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No cluster</source>
        <translation>Kein Cluster</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Defekt</translation>
    </message>
    <message>
        <source>Not open</source>
        <translation>Nicht geöffnet</translation>
    </message>
    <message>
        <source>Manage Clusters</source>
        <translation>Cluster verwalten</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ClustersPage</name>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Open Snapshot…</source>
        <translation>Snapshot öffnen…</translation>
    </message>
    <message>
        <source>Extra PATH folder</source>
        <translation>Zusätzlicher PATH-Ordner</translation>
    </message>
    <message>
        <source>Searched first for programs such as aws, gke-gcloud-auth-plugin and kubelogin.</source>
        <translation>Wird zuerst nach Programmen wie aws, gke-gcloud-auth-plugin und kubelogin durchsucht.</translation>
    </message>
    <message>
        <source>Signing in</source>
        <translation>Anmeldung</translation>
    </message>
    <message>
        <source>No kubeconfig was found. Its contexts appear here as soon as there is one.</source>
        <translation>Es wurde keine kubeconfig gefunden. Sobald es eine gibt, erscheinen ihre Kontexte hier.</translation>
    </message>
    <message>
        <source>Open as many as you like. The contexts come from %1, which is never changed.</source>
        <translation>Öffnen Sie beliebig viele. Die Kontexte stammen aus %1; dort wird nie etwas geändert.</translation>
    </message>
    <message>
        <source>A kubeconfig could not be read.</source>
        <translation>Eine kubeconfig konnte nicht gelesen werden.</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::CodeCard</name>
    <message>
        <source>Find in the YAML</source>
        <translation>Im YAML suchen</translation>
    </message>
    <message>
        <source>Replace in the YAML</source>
        <translation>Im YAML ersetzen</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Fold at the cursor</source>
        <translation>Am Cursor zuklappen</translation>
    </message>
    <message>
        <source>Unfold everything</source>
        <translation>Alles aufklappen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Complete the field or value</source>
        <translation>Feld oder Wert vervollständigen</translation>
    </message>
    <message>
        <source>Move on from the YAML</source>
        <translation>Das YAML verlassen</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::CodeView</name>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ConditionRow</name>
    <message>
        <source>Attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ConfirmDialog</name>
    <message>
        <source>In cluster %1</source>
        <translation>Im Cluster %1</translation>
    </message>
    <message>
        <source>What is affected</source>
        <translation>Was betroffen ist</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Type the cluster&apos;s name to confirm</source>
        <translation>Geben Sie zur Bestätigung den Namen des Clusters ein</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::Context</name>
    <message>
        <source>Claimboard has no page for the kind %1.</source>
        <translation>Claimboard hat keine Seite für die Objektart %1.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::CreateDialog</name>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>From Form</source>
        <translation>Aus Formular</translation>
    </message>
    <message>
        <source>From YAML</source>
        <translation>Aus YAML</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 erstellen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>This kind has no form.</source>
        <translation>Für diese Objektart gibt es kein Formular.</translation>
    </message>
    <message>
        <source>Kubernetes 1.30 has another model, which is written as YAML.</source>
        <translation>Kubernetes 1.30 hat ein anderes Modell, das als YAML geschrieben wird.</translation>
    </message>
    <message>
        <source>Name one namespace.</source>
        <translation>Geben Sie genau einen Namespace an.</translation>
    </message>
    <message>
        <source>No open cluster serves this kind.</source>
        <translation>Kein geöffneter Cluster bietet diese Objektart an.</translation>
    </message>
    <message>
        <source>There can be only one, so you will edit %1.</source>
        <translation>Es kann nur ein solches Objekt geben, daher bearbeiten Sie %1.</translation>
    </message>
    <message>
        <source>%1 has no such namespace yet.</source>
        <translation>%1 hat diesen Namespace noch nicht.</translation>
    </message>
    <message>
        <source>Apply Manifests</source>
        <translation>Manifeste anwenden</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::DetailPage</name>
    <message>
        <source>%1 could not be read from %2.</source>
        <translation>%1 konnte nicht aus %2 gelesen werden.</translation>
    </message>
    <message>
        <source>%1 has been deleted from %2.</source>
        <translation>%1 wurde aus %2 gelöscht.</translation>
    </message>
    <message>
        <source>%1 has no %2 named %3.</source>
        <translation>%1 hat kein Objekt der Art %2 namens %3.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::DiagnosisCard</name>
    <message>
        <source>The scheduler says:</source>
        <translation>Der Scheduler meldet:</translation>
    </message>
    <message>
        <source>What would make it fit</source>
        <translation>Womit es passen würde</translation>
    </message>
    <message>
        <source>Closest nodes</source>
        <translation>Am ehesten passende Nodes</translation>
    </message>
    <message>
        <source>See also:</source>
        <translation>Siehe auch:</translation>
    </message>
    <message>
        <source>Try in What-if</source>
        <translation>Durchspielen</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was zu tun ist</translation>
    </message>
    <message>
        <source>Evict It</source>
        <translation>Verdrängen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Read the Log</source>
        <translation>Log lesen</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::DomainForm</name>
    <message>
        <source>Template to make</source>
        <translation>Anzulegendes Template</translation>
    </message>
    <message>
        <source>One for each pod</source>
        <translation>Einer für jeden Pod</translation>
    </message>
    <message>
        <source>All for each pod</source>
        <translation>Alle für jeden Pod</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Expected nodes</source>
        <translation>Erwartete Nodes</translation>
    </message>
    <message>
        <source>The domain is ready once that many nodes are. Leave it at 0 unless your driver asks for a number.</source>
        <translation>Die Domain ist bereit, sobald so viele Nodes es sind. Lassen Sie 0 stehen, wenn Ihr Treiber keine Zahl verlangt.</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domain</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>+ Metadata…</source>
        <translation>+ Metadaten…</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Annotation</source>
        <translation>Annotation</translation>
    </message>
    <message>
        <source>Joining It</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver makes the template. A pod that names it brings its node into the domain:</source>
        <translation>Der NVIDIA-Treiber legt das Template an. Ein Pod, der es nennt, bringt seinen Node in die Domain:</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::DraftAdvice</name>
    <message>
        <source>The replacement of %1 was not finished.</source>
        <translation>Das Ersetzen von %1 wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>The old one may have been deleted, and is kept with this draft. Submit finishes the replacement.</source>
        <translation>Das alte Objekt wurde womöglich gelöscht und ist bei diesem Entwurf aufbewahrt. „Einreichen“ schließt das Ersetzen ab.</translation>
    </message>
    <message>
        <source>Open the Old One</source>
        <translation>Altes Objekt öffnen</translation>
    </message>
    <message>
        <source>The object has changed in %1 since this draft began.</source>
        <translation>Das Objekt hat sich in %1 seit Beginn dieses Entwurfs geändert.</translation>
    </message>
    <message>
        <source>Your draft is as you left it. Submit combines both, and asks where they collide.</source>
        <translation>Ihr Entwurf ist unverändert. „Einreichen“ führt beides zusammen und fragt bei Konflikten nach.</translation>
    </message>
    <message>
        <source>%1 does not serve %2 in %3.</source>
        <translation>%1 bietet %2 nicht in %3 an.</translation>
    </message>
    <message>
        <source>Submit converts it to %1, and shows the difference first.</source>
        <translation>„Einreichen“ konvertiert es nach %1 und zeigt zuvor den Unterschied.</translation>
    </message>
    <message>
        <source>Convert Now</source>
        <translation>Jetzt konvertieren</translation>
    </message>
    <message>
        <source>A pod names its claims in spec.resourceClaims, not in spec.resources.claims.</source>
        <translation>Ein Pod nennt seine Claims in spec.resourceClaims, nicht in spec.resources.claims.</translation>
    </message>
    <message>
        <source>Namespace %1 has no claim or template that it could mean. Create one, or add one to this draft.</source>
        <translation>Namespace %1 hat keinen Claim und kein Template, die gemeint sein könnten. Erstellen Sie eines davon oder fügen Sie es diesem Entwurf hinzu.</translation>
    </message>
    <message>
        <source>Which claim or template is meant?</source>
        <translation>Welcher Claim oder welches Template ist gemeint?</translation>
    </message>
    <message>
        <source>%1 means</source>
        <translation>%1 meint</translation>
    </message>
    <message>
        <source>%1 means…</source>
        <translation>%1 meint…</translation>
    </message>
    <message>
        <source>Correct the Manifest</source>
        <translation>Manifest korrigieren</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::DraftDialog</name>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::DraftPage</name>
    <message>
        <source>Create %1</source>
        <translation>%1 erstellen</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>in %1 / %2</source>
        <translation>in %1 / %2</translation>
    </message>
    <message>
        <source>Edit as YAML</source>
        <translation>Als YAML bearbeiten</translation>
    </message>
    <message>
        <source>This draft could not be put on disk, so a crash would lose it.</source>
        <translation>Dieser Entwurf konnte nicht auf dem Datenträger gesichert werden und ginge bei einem Absturz verloren.</translation>
    </message>
    <message>
        <source>Save or submit the draft</source>
        <translation>Entwurf speichern oder einreichen</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>Fremde übernehmen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>YAML Preview</source>
        <translation>YAML-Vorschau</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Back to Form</source>
        <translation>Zurück zum Formular</translation>
    </message>
    <message>
        <source>Edit as Form</source>
        <translation>Als Formular bearbeiten</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Einreichen</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>%1 is read-only, so this draft cannot be submitted.</source>
        <translation>%1 ist schreibgeschützt, daher kann dieser Entwurf nicht eingereicht werden.</translation>
    </message>
    <message>
        <source>The YAML cannot be read yet.</source>
        <translation>Das YAML ist noch nicht lesbar.</translation>
    </message>
    <message>
        <source>Checking with %1…</source>
        <translation>Prüfung mit %1…</translation>
    </message>
    <message>
        <source>Writing to %1…</source>
        <translation>Schreiben nach %1…</translation>
    </message>
    <message>
        <source>Save shows the YAML before anything is sent.</source>
        <translation>„Speichern“ zeigt das YAML, bevor etwas gesendet wird.</translation>
    </message>
    <message>
        <source>Submit tries it on %1 first, and shows what would change in an existing object.</source>
        <translation>„Einreichen“ probiert es zuerst auf %1 aus und zeigt, was sich an einem vorhandenen Objekt ändern würde.</translation>
    </message>
    <message>
        <source>%1 accepted a dry run. Confirm writes it.</source>
        <translation>%1 hat einen Probelauf akzeptiert. „Bestätigen“ schreibt es.</translation>
    </message>
    <message>
        <source>Nothing is overwritten yet. Your choice goes into the draft, which you then submit again.</source>
        <translation>Noch wird nichts überschrieben. Ihre Wahl geht in den Entwurf, den Sie dann erneut einreichen.</translation>
    </message>
    <message>
        <source>The form cannot show this text.</source>
        <translation>Das Formular kann diesen Text nicht darstellen.</translation>
    </message>
    <message>
        <source>Leave while the draft is being written?</source>
        <translation>Verlassen, während der Entwurf geschrieben wird?</translation>
    </message>
    <message>
        <source>What has been sent is not undone. The draft is kept, and offered again at the next start.</source>
        <translation>Was gesendet wurde, wird nicht rückgängig gemacht. Der Entwurf bleibt erhalten und wird beim nächsten Start wieder angeboten.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Discard this draft?</source>
        <translation>Diesen Entwurf verwerfen?</translation>
    </message>
    <message>
        <source>It has the only copy of an object that may be gone from %1.</source>
        <translation>Er enthält die einzige Kopie eines Objekts, das in %1 womöglich nicht mehr existiert.</translation>
    </message>
    <message>
        <source>It has not been submitted to %1.</source>
        <translation>Er wurde nicht bei %1 eingereicht.</translation>
    </message>
    <message>
        <source>Nothing was written, since %1 has it like this already.</source>
        <translation>Es wurde nichts geschrieben, da es in %1 bereits so vorliegt.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n object(s) to %1.</source>
        <translation>
            <numerusform>%n Objekt nach %1 geschrieben.</numerusform>
            <numerusform>%n Objekte nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Created %1 in %2.</source>
        <translation>%1 in %2 erstellt.</translation>
    </message>
    <message>
        <source>Updated %1 in %2.</source>
        <translation>%1 in %2 aktualisiert.</translation>
    </message>
    <message>
        <source>Replaced %1 in %2.</source>
        <translation>%1 in %2 ersetzt.</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ersetzen?</translation>
    </message>
    <message>
        <source>It is deleted, and then created anew with another UID.</source>
        <translation>Das Objekt wird gelöscht und dann mit einer anderen UID neu erstellt.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save as a Copy</source>
        <translation>Als Kopie speichern</translation>
    </message>
    <message>
        <source>Update the Existing One</source>
        <translation>Vorhandenes aktualisieren</translation>
    </message>
    <message>
        <source>The form takes exactly one %1, in YAML that can be read.</source>
        <translation>Das Formular fasst genau ein Objekt der Art %1, in lesbarem YAML.</translation>
    </message>
    <message>
        <source>Apply Manifests</source>
        <translation>Manifeste anwenden</translation>
    </message>
    <message>
        <source>Update All That Exist</source>
        <translation>Alle vorhandenen aktualisieren</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::DrainCard</name>
    <message>
        <source>Cancel the Drain</source>
        <translation>Leeren abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ExtendedResourceDialog</name>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>Amount on each node</source>
        <translation>Menge je Node</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Extended Resource</source>
        <translation>Erweiterte Ressource</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodes</translation>
    </message>
    <message>
        <source>Filter nodes</source>
        <translation>Nodes filtern</translation>
    </message>
    <message>
        <source>Filter by name or label</source>
        <translation>Nach Name oder Label filtern</translation>
    </message>
    <message>
        <source>Extended Resource in %1</source>
        <translation>Erweiterte Ressource in %1</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Check Shown</source>
        <translation>Angezeigte auswählen</translation>
    </message>
    <message>
        <source>Uncheck Shown</source>
        <translation>Angezeigte abwählen</translation>
    </message>
    <message>
        <source>Where a device plugin provides the resource, the kubelet undoes any change.</source>
        <translation>Wo ein Device Plugin die Ressource bereitstellt, macht das Kubelet jede Änderung rückgängig.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>%1 checked, %n node(s) to change</source>
        <translation>
            <numerusform>%1 ausgewählt, %n Node zu ändern</numerusform>
            <numerusform>%1 ausgewählt, %n Nodes zu ändern</numerusform>
        </translation>
    </message>
    <message>
        <source>Changing %1…</source>
        <translation>%1 wird geändert…</translation>
    </message>
    <message numerus="yes">
        <source>Set %1 on %n node(s).</source>
        <translation>
            <numerusform>%1 auf %n Node gesetzt.</numerusform>
            <numerusform>%1 auf %n Nodes gesetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %1 from %n node(s).</source>
        <translation>
            <numerusform>%1 von %n Node entfernt.</numerusform>
            <numerusform>%1 von %n Nodes entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) could not be changed.</source>
        <translation>
            <numerusform>%n Node konnte nicht geändert werden.</numerusform>
            <numerusform>%n Nodes konnten nicht geändert werden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>claimboard::ui::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß-/Kleinschreibung</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Suche schließen</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n gefunden</numerusform>
            <numerusform>%n gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n ersetzt</numerusform>
            <numerusform>%n ersetzt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>claimboard::ui::FinderDialog</name>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Nothing has that name or identifier.</source>
        <translation>Nichts hat diesen Namen oder diese Kennung.</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>A page, an object, a device or a UUID</source>
        <translation>Eine Seite, ein Objekt, ein Gerät oder eine UUID</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::GatedPodsSection</name>
    <message>
        <source>Gated Pods</source>
        <translation>Pods an Gates</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Gate</translation>
    </message>
    <message>
        <source>Creation Time</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Lift…</source>
        <translation>Aufheben…</translation>
    </message>
    <message>
        <source>The first %1 of %2</source>
        <translation>Die ersten %1 von %2</translation>
    </message>
    <message>
        <source>There may be gated pods that you cannot see.</source>
        <translation>An Gates können Pods warten, die Sie nicht sehen.</translation>
    </message>
    <message>
        <source>No pod waits at a gate.</source>
        <translation>Kein Pod wartet an einem Gate.</translation>
    </message>
    <message>
        <source>Kueue lifts it</source>
        <translation>Kueue hebt es auf</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::GatesCard</name>
    <message>
        <source>Scheduling Gates</source>
        <translation>Scheduling Gates</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Gate</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Pods held</source>
        <translation>Wartende Pods</translation>
    </message>
    <message>
        <source>It has no gates. Add them under spec.schedulingGates in its YAML.</source>
        <translation>Es hat keine Gates. Fügen Sie sie im YAML unter spec.schedulingGates hinzu.</translation>
    </message>
    <message>
        <source>None that you may see</source>
        <translation>Keine für Sie sichtbaren</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Mark Not Ready</source>
        <translation>Als nicht bereit markieren</translation>
    </message>
    <message>
        <source>Mark Ready</source>
        <translation>Als bereit markieren</translation>
    </message>
    <message>
        <source>Lift…</source>
        <translation>Aufheben…</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::GpuClusterForm</name>
    <message>
        <source>Reading the cluster&apos;s definition of GPUCluster…</source>
        <translation>Die Definition von GPUCluster wird aus dem Cluster gelesen…</translation>
    </message>
    <message>
        <source>The form has no fields to offer. Write the YAML instead.</source>
        <translation>Das Formular hat keine Felder anzubieten. Schreiben Sie stattdessen das YAML.</translation>
    </message>
    <message>
        <source>The cluster&apos;s definition describes none.</source>
        <translation>Die Definition im Cluster beschreibt keine.</translation>
    </message>
    <message>
        <source>Show or hide %1</source>
        <translation>%1 ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Only in the YAML: %1</source>
        <translation>Nur im YAML: %1</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n field(s) set</source>
        <translation>
            <numerusform>%n Feld gesetzt</numerusform>
            <numerusform>%n Felder gesetzt</numerusform>
        </translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Standardwerte</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::LikeDeviceDialog</name>
    <message>
        <source>Claim a Device Like This One</source>
        <translation>Ein solches Gerät beanspruchen</translation>
    </message>
    <message>
        <source>Claim a device like %1</source>
        <translation>Ein Gerät wie %1 beanspruchen</translation>
    </message>
    <message>
        <source>The claim asks for the same class, model and memory, on any node.</source>
        <translation>Der Claim verlangt dieselbe Klasse, dasselbe Modell und denselben Speicher, auf einem beliebigen Node.</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ListPage</name>
    <message>
        <source>Filter the list</source>
        <translation>Liste filtern</translation>
    </message>
    <message>
        <source>Switch between Search and Tree</source>
        <translation>Zwischen Suche und Baum wechseln</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>Open the row or follow the link</source>
        <translation>Zeile öffnen oder Link folgen</translation>
    </message>
    <message>
        <source>Copy the cell</source>
        <translation>Zelle kopieren</translation>
    </message>
    <message>
        <source>Select all rows</source>
        <translation>Alle Zeilen auswählen</translation>
    </message>
    <message>
        <source>Context menu</source>
        <translation>Kontextmenü</translation>
    </message>
    <message>
        <source>No cluster is open.</source>
        <translation>Kein Cluster ist geöffnet.</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>Es wurde nichts gelöscht.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Object(s)</source>
        <translation>
            <numerusform>%n Objekt löschen</numerusform>
            <numerusform>%n Objekte löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Als CSV exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Name, state or label</source>
        <translation>Name, Zustand oder Label</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter leeren</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Open a Cluster</source>
        <translation>Cluster öffnen</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>Nichts entspricht dem Filter.</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alle anzeigen</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>There may be %1 that you cannot see.</source>
        <translation>Es kann %1 geben, die Sie nicht sehen.</translation>
    </message>
    <message>
        <source>The list is unknown until the cluster answers.</source>
        <translation>Die Liste ist unbekannt, bis der Cluster antwortet.</translation>
    </message>
    <message>
        <source>No open cluster serves %1.</source>
        <translation>Kein geöffneter Cluster bietet %1 an.</translation>
    </message>
    <message>
        <source>There are no %1 yet.</source>
        <translation>Es gibt noch keine %1.</translation>
    </message>
    <message>
        <source>Use Create to add one.</source>
        <translation>Mit „Erstellen“ legen Sie ein Objekt an.</translation>
    </message>
    <message>
        <source>They appear when a driver publishes them.</source>
        <translation>Sie erscheinen, sobald ein Treiber sie veröffentlicht.</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::LogPage</name>
    <message>
        <source>Logs</source>
        <translation>Logs</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>Log durchsuchen</translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>Log speichern</translation>
    </message>
    <message>
        <source>Logs of %1</source>
        <translation>Logs von %1</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Previous run</source>
        <translation>Vorheriger Lauf</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Timestamps</source>
        <translation>Zeitstempel</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Umbrechen</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>All pods</source>
        <translation>Alle Pods</translation>
    </message>
    <message>
        <source>All containers</source>
        <translation>Alle Container</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s).</source>
        <translation>
            <numerusform>%n Zeile.</numerusform>
            <numerusform>%n Zeilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n line(s).</source>
        <translation>
            <numerusform>%1 von %n Zeile.</numerusform>
            <numerusform>%1 von %n Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Older ones were dropped.</source>
        <translation>Ältere wurden verworfen.</translation>
    </message>
    <message>
        <source>No lines so far.</source>
        <translation>Bisher keine Zeilen.</translation>
    </message>
    <message>
        <source>No pod has started.</source>
        <translation>Kein Pod wurde gestartet.</translation>
    </message>
    <message>
        <source>Logs (*.log)</source>
        <translation>Logs (*.log)</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::LogView</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::MainWindow</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Menu Item Settings</source>
        <translation>Menüeinträge</translation>
    </message>
    <message>
        <source>Switch to the sidebar or the page</source>
        <translation>Zur Seitenleiste oder zur Seite wechseln</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>%1 – Claimboard</source>
        <translation>%1 – Claimboard</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ManifestForm</name>
    <message>
        <source>An object cannot be renamed.</source>
        <translation>Ein Objekt lässt sich nicht umbenennen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::MapCard</name>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Device map</source>
        <translation>Gerätekarte</translation>
    </message>
    <message>
        <source>Filter by node, model or namespace</source>
        <translation>Nach Node, Modell oder Namespace filtern</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Colour by state</source>
        <translation>Nach Zustand</translation>
    </message>
    <message>
        <source>Colour by namespace</source>
        <translation>Nach Namespace</translation>
    </message>
    <message>
        <source>The devices of %1 %2 are ringed.</source>
        <translation>Die Geräte von %1 %2 sind umrandet.</translation>
    </message>
    <message>
        <source>Show all nodes</source>
        <translation>Alle Nodes anzeigen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln Node</numerusform>
            <numerusform>%Ln Nodes</numerusform>
        </translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>You cannot see all Resource Slices, so devices may exist that are not shown.</source>
        <translation>Sie sehen nicht alle Resource Slices, daher kann es Geräte geben, die nicht angezeigt werden.</translation>
    </message>
    <message>
        <source>It holds no device.</source>
        <translation>Belegt kein Gerät.</translation>
    </message>
    <message>
        <source>No node matches.</source>
        <translation>Kein Node passt.</translation>
    </message>
    <message>
        <source>All drivers</source>
        <translation>Alle Treiber</translation>
    </message>
    <message>
        <source>No driver or device plugin offers a device in this cluster.</source>
        <translation>Kein Treiber und kein Device-Plugin bietet in diesem Cluster ein Gerät an.</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Colour by use</source>
        <translation>Farbe nach Auslastung</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::MapLegend</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Other namespaces</source>
        <translation>Andere Namespaces</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::MenuSettingsPage</name>
    <message>
        <source>Menu Item Settings</source>
        <translation>Menüeinträge</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Menu items</source>
        <translation>Menüeinträge</translation>
    </message>
    <message>
        <source>An item shows in the sidebar when it is checked here and an open cluster serves it.</source>
        <translation>Ein Eintrag erscheint in der Seitenleiste, wenn er hier angehakt ist und ein geöffneter Cluster ihn anbietet.</translation>
    </message>
    <message>
        <source>No open cluster serves it</source>
        <translation>Kein geöffneter Cluster bietet dies an</translation>
    </message>
    <message>
        <source>The menu is saved.</source>
        <translation>Das Menü ist gespeichert.</translation>
    </message>
    <message>
        <source>Discard your changes to the menu?</source>
        <translation>Ihre Änderungen am Menü verwerfen?</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::MetadataCard</name>
    <message>
        <source>Device Metadata</source>
        <translation>Gerätemetadaten</translation>
    </message>
    <message>
        <source>Metadata file</source>
        <translation>Metadatendatei</translation>
    </message>
    <message>
        <source>Expected content</source>
        <translation>Erwarteter Inhalt</translation>
    </message>
    <message>
        <source>Derived from the slice</source>
        <translation>Aus dem Slice abgeleitet</translation>
    </message>
    <message>
        <source>Copy Path</source>
        <translation>Pfad kopieren</translation>
    </message>
    <message>
        <source>Copy JSON</source>
        <translation>JSON kopieren</translation>
    </message>
    <message>
        <source>Request %1, driver %2</source>
        <translation>Anforderung %1, Treiber %2</translation>
    </message>
    <message>
        <source>A device is in no slice that you can read, so its attributes are missing here.</source>
        <translation>Ein Gerät steht in keinem Slice, den Sie lesen können, daher fehlen hier seine Attribute.</translation>
    </message>
    <message>
        <source>This was not read from a container. The file is there only if the driver opts in, and the driver may put other attributes into it.</source>
        <translation>Dies wurde nicht aus einem Container gelesen. Die Datei gibt es nur, wenn der Treiber sie aktiviert, und er kann andere Attribute hineinschreiben.</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::MoveToDraDialog</name>
    <message>
        <source>Move to DRA</source>
        <translation>Auf DRA umstellen</translation>
    </message>
    <message>
        <source>Move %1 to DRA</source>
        <translation>%1 auf DRA umstellen</translation>
    </message>
    <message>
        <source>A pod cannot be changed, so this makes a template and a copy of the pod that uses it. You see both, and whether they fit, before anything is sent.</source>
        <translation>Ein Pod lässt sich nicht ändern, daher entstehen ein Template und eine Kopie des Pods, die es verwendet. Sie sehen beides, und ob es passt, bevor etwas gesendet wird.</translation>
    </message>
    <message>
        <source>This makes a template, and changes the workload to use it. You see both, and whether they fit, before anything is sent.</source>
        <translation>Dies erstellt ein Template und ändert den Workload so, dass er es verwendet. Sie sehen beides, und ob es passt, bevor etwas gesendet wird.</translation>
    </message>
    <message>
        <source>Choose or type</source>
        <translation>Wählen oder eingeben</translation>
    </message>
    <message>
        <source>Extended resource</source>
        <translation>Erweiterte Ressource</translation>
    </message>
    <message>
        <source>Device class</source>
        <translation>Geräteklasse</translation>
    </message>
    <message>
        <source>A change would not reach its pods, so this makes templates and a copy of the workload that uses them. You see all, and whether they fit, before anything is sent.</source>
        <translation>Eine Änderung würde die Pods nicht erreichen. Daher entstehen Templates und eine Kopie des Workloads, die sie nutzt. Sie sehen alles, und ob es passt, bevor etwas gesendet wird.</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::NamespacePicker</name>
    <message>
        <source>Namespace to list</source>
        <translation>Anzuzeigender Namespace</translation>
    </message>
    <message>
        <source>All namespaces</source>
        <translation>Alle Namespaces</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::NoticeArea</name>
    <message>
        <source>Every cluster is read-only, because your settings were lost.</source>
        <translation>Alle Cluster sind schreibgeschützt, weil Ihre Einstellungen verloren gegangen sind.</translation>
    </message>
    <message>
        <source>In each cluster&apos;s options, mark those that must stay read-only. Then allow changes to the others.</source>
        <translation>Markieren Sie in den Optionen der Cluster diejenigen, die schreibgeschützt bleiben müssen. Erlauben Sie dann Änderungen an den übrigen.</translation>
    </message>
    <message>
        <source>Manage Clusters</source>
        <translation>Cluster verwalten</translation>
    </message>
    <message>
        <source>Allow Changes</source>
        <translation>Änderungen erlauben</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ObjectTable</name>
    <message>
        <source>Sort By</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Reset Columns</source>
        <translation>Spalten zurücksetzen</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::OverviewPage</name>
    <message>
        <source>Show on map</source>
        <translation>Auf der Karte zeigen</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Go to anything (%1)</source>
        <translation>Gehe zu (%1)</translation>
    </message>
    <message>
        <source>Create claim</source>
        <translation>Claim erstellen</translation>
    </message>
    <message>
        <source>Device actions</source>
        <translation>Geräteaktionen</translation>
    </message>
    <message>
        <source>Close the device</source>
        <translation>Geräteansicht schließen</translation>
    </message>
    <message>
        <source>This cluster has Dynamic Resource Allocation.</source>
        <translation>Dieser Cluster hat Dynamic Resource Allocation.</translation>
    </message>
    <message>
        <source>Its claims, templates, slices and classes can have their place in the sidebar.</source>
        <translation>Seine Claims, Templates, Slices und Klassen können in der Seitenleiste erscheinen.</translation>
    </message>
    <message>
        <source>Show DRA items</source>
        <translation>DRA-Einträge anzeigen</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::PeriodBox</name>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Letzte Stunde</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>Letzte 24 Stunden</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::PlanPanel</name>
    <message>
        <source>Searching for a plan…</source>
        <translation>Plan wird gesucht…</translation>
    </message>
    <message>
        <source>For the cluster as it was when you asked.</source>
        <translation>Für den Cluster, wie er bei Ihrer Frage war.</translation>
    </message>
    <message>
        <source>Open as changes</source>
        <translation>Als Änderungen öffnen</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Als Markdown kopieren</translation>
    </message>
    <message>
        <source>Copied as Markdown.</source>
        <translation>Als Markdown kopiert.</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::PoolStatusPage</name>
    <message>
        <source>Pool Status</source>
        <translation>Pool-Status</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Ask the Cluster Again</source>
        <translation>Cluster erneut fragen</translation>
    </message>
    <message>
        <source>Filter pools</source>
        <translation>Pools filtern</translation>
    </message>
    <message>
        <source>Asking the cluster for its own count…</source>
        <translation>Der Cluster wird nach seiner eigenen Zählung gefragt…</translation>
    </message>
    <message>
        <source>The cluster counted at %1. It sees every claim, but takes each partition for a device and each share or admin access for an allocation, and ignores taints.</source>
        <translation>Zählung des Clusters: %1. Er sieht jeden Claim, zählt aber jede Partition als Gerät und jeden Anteil oder Admin-Zugriff als Zuweisung, und er ignoriert Taints.</translation>
    </message>
    <message>
        <source>The cluster&apos;s own count is missing. %1</source>
        <translation>Die eigene Zählung des Clusters fehlt. %1</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::PreviewPanel</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodes</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Open a cluster to see where this fits.</source>
        <translation>Öffnen Sie einen Cluster, um zu sehen, wo dies passt.</translation>
    </message>
    <message>
        <source>The cluster has been closed.</source>
        <translation>Der Cluster wurde geschlossen.</translation>
    </message>
    <message>
        <source>There is no pod, claim or workload here to place.</source>
        <translation>Hier ist kein Pod, Claim oder Workload zu platzieren.</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2: %3</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ProgressBanner</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::QueuePage</name>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Nothing waits.</source>
        <translation>Nichts wartet.</translation>
    </message>
    <message>
        <source>Nothing that you can see waits.</source>
        <translation>Nichts, was Sie sehen können, wartet.</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::RequestCard</name>
    <message>
        <source>Request name</source>
        <translation>Name der Anforderung</translation>
    </message>
    <message>
        <source>Remove request</source>
        <translation>Anforderung entfernen</translation>
    </message>
    <message>
        <source>Try this earlier</source>
        <translation>Dies früher versuchen</translation>
    </message>
    <message>
        <source>Take this much of each device</source>
        <translation>So viel von jedem Gerät nehmen</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Remove share</source>
        <translation>Anteil entfernen</translation>
    </message>
    <message>
        <source>Accept devices with the taint</source>
        <translation>Geräte mit diesem Taint akzeptieren</translation>
    </message>
    <message>
        <source>+ Fallback</source>
        <translation>+ Alternative</translation>
    </message>
    <message>
        <source>+ Toleration</source>
        <translation>+ Toleration</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Capacity share</source>
        <translation>Kapazitätsanteil</translation>
    </message>
    <message>
        <source>Admin access</source>
        <translation>Admin-Zugriff</translation>
    </message>
    <message>
        <source>Choose or type</source>
        <translation>Wählen oder eingeben</translation>
    </message>
    <message>
        <source>Device class</source>
        <translation>Geräteklasse</translation>
    </message>
    <message>
        <source>All that match on a node</source>
        <translation>Alle passenden eines Nodes</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Any key</source>
        <translation>Jeder Schlüssel</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>Jeder Wert</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Kein Wert</translation>
    </message>
    <message>
        <source>Any effect</source>
        <translation>Jeder Effekt</translation>
    </message>
    <message>
        <source>Seconds, or for ever</source>
        <translation>Sekunden, sonst unbegrenzt</translation>
    </message>
    <message>
        <source>Taint key</source>
        <translation>Taint-Schlüssel</translation>
    </message>
    <message>
        <source>Taint value</source>
        <translation>Taint-Wert</translation>
    </message>
    <message>
        <source>Taint effect</source>
        <translation>Taint-Effekt</translation>
    </message>
    <message>
        <source>Seconds before eviction</source>
        <translation>Sekunden bis zur Verdrängung</translation>
    </message>
    <message>
        <source>Remove toleration</source>
        <translation>Toleration entfernen</translation>
    </message>
    <message>
        <source>Admin access: reach devices even while others hold them</source>
        <translation>Admin-Zugriff: Geräte auch erreichen, während andere sie belegen</translation>
    </message>
    <message>
        <source>Preferred</source>
        <translation>Erste Wahl</translation>
    </message>
    <message>
        <source>Fallback %1</source>
        <translation>Alternative %1</translation>
    </message>
    <message>
        <source>Remove the preferred one</source>
        <translation>Erste Wahl entfernen</translation>
    </message>
    <message>
        <source>Remove fallback</source>
        <translation>Alternative entfernen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Fallback name</source>
        <translation>Name der Alternative</translation>
    </message>
    <message>
        <source>Derive for constraints</source>
        <translation>Für Constraints ableiten</translation>
    </message>
    <message>
        <source>Derived attribute</source>
        <translation>Abgeleitetes Attribut</translation>
    </message>
    <message>
        <source>domain/attribute</source>
        <translation>Domain/Attribut</translation>
    </message>
    <message>
        <source>CEL that reads device</source>
        <translation>CEL, das device liest</translation>
    </message>
    <message>
        <source>Its expression</source>
        <translation>Sein Ausdruck</translation>
    </message>
    <message>
        <source>Remove derived attribute</source>
        <translation>Abgeleitetes Attribut entfernen</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ResourceTree</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::SelectorList</name>
    <message>
        <source>Only devices where</source>
        <translation>Nur Geräte, für die gilt</translation>
    </message>
    <message>
        <source>Remove condition</source>
        <translation>Bedingung entfernen</translation>
    </message>
    <message>
        <source>Remove selector</source>
        <translation>Selektor entfernen</translation>
    </message>
    <message>
        <source>+ Condition</source>
        <translation>+ Bedingung</translation>
    </message>
    <message>
        <source>Edit as CEL</source>
        <translation>Als CEL bearbeiten</translation>
    </message>
    <message>
        <source>Edit as conditions</source>
        <translation>Als Bedingungen bearbeiten</translation>
    </message>
    <message>
        <source>Conditions can show only simple tests that are joined by &amp;&amp;.</source>
        <translation>Bedingungen können nur einfache Tests darstellen, die mit &amp;&amp; verknüpft sind.</translation>
    </message>
    <message numerus="yes">
        <source>Matches %1 of %n device(s)</source>
        <translation>
            <numerusform>Trifft auf %1 von %n Gerät zu</numerusform>
            <numerusform>Trifft auf %1 von %n Geräten zu</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>claimboard::ui::SettingInput</name>
    <message>
        <source>+ Add</source>
        <translation>+ Hinzufügen</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>setting and column</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove from %1</source>
        <translation>Aus %1 entfernen</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::Sidebar</name>
    <message>
        <source>Main menu</source>
        <translation>Hauptmenü</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::StartingPointBox</name>
    <message>
        <source>A copy of %1</source>
        <translation>Eine Kopie von %1</translation>
    </message>
    <message>
        <source>Your own requests</source>
        <translation>Eigene Anforderungen</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::StepList</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1 (aus)</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::SupplyTiles</name>
    <message>
        <source>Share of %1 that is not free</source>
        <translation>Nicht freier Anteil von %1</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::TableView</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::TaintImpactView</name>
    <message>
        <source>The text holds no rule that can be read.</source>
        <translation>Der Text enthält keine lesbare Regel.</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::TaintRuleForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>The rule also selects by class or CEL. That stays as it is in the YAML.</source>
        <translation>Die Regel wählt auch nach Klasse oder CEL aus. Das bleibt im YAML unverändert.</translation>
    </message>
    <message>
        <source>A device must match every field that is filled in. Devices have the same names in many pools.</source>
        <translation>Ein Gerät muss jedem ausgefüllten Feld entsprechen. Geräte heißen in vielen Pools gleich.</translation>
    </message>
    <message>
        <source>Taint</source>
        <translation>Taint</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>NoSchedule keeps new claims off the devices. NoExecute also evicts the pods that hold them.</source>
        <translation>NoSchedule hält neue Claims von den Geräten fern. NoExecute verdrängt zudem die Pods, die sie belegen.</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::Theme</name>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::TrendCard</name>
    <message>
        <source>GPU usage</source>
        <translation>GPU-Nutzung</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Keine Daten</translation>
    </message>
    <message>
        <source>The charts show %1 of its %2 devices.</source>
        <translation>Die Diagramme zeigen %1 der %2 Geräte.</translation>
    </message>
    <message>
        <source>Without a Prometheus there is no history.</source>
        <translation>Ohne ein Prometheus gibt es keinen Verlauf.</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::UsagePage</name>
    <message>
        <source>Usage</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Als CSV exportieren</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Name a Prometheus</source>
        <translation>Prometheus angeben</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::UseInWorkloadDialog</name>
    <message>
        <source>Use in a Workload</source>
        <translation>In Workload verwenden</translation>
    </message>
    <message>
        <source>Use %1 in a workload</source>
        <translation>%1 in einem Workload verwenden</translation>
    </message>
    <message>
        <source>All pods that name a claim share its devices. You see the YAML before anything is sent.</source>
        <translation>Alle Pods, die auf einen Claim verweisen, teilen sich seine Geräte. Sie sehen das YAML, bevor etwas gesendet wird.</translation>
    </message>
    <message>
        <source>Each pod gets devices of its own. You see the YAML before anything is sent.</source>
        <translation>Jeder Pod erhält eigene Geräte. Sie sehen das YAML, bevor etwas gesendet wird.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Container that gets the devices</source>
        <translation>Container, der die Geräte erhält</translation>
    </message>
    <message>
        <source>A new Pod</source>
        <translation>Ein neuer Pod</translation>
    </message>
    <message>
        <source>A new Deployment</source>
        <translation>Ein neues Deployment</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::WhatIfPage</name>
    <message>
        <source>Rehearse a drain</source>
        <translation>Leeren durchspielen</translation>
    </message>
    <message>
        <source>What-if</source>
        <translation>Was wäre wenn</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Nothing here is written to the cluster.</source>
        <translation>Nichts hiervon wird in den Cluster geschrieben.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Add change</source>
        <translation>Änderung hinzufügen</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Undo the last step in What-if</source>
        <translation>Letzten Schritt in „Was wäre wenn“ zurücknehmen</translation>
    </message>
    <message>
        <source>Stack changes on the cluster as it is now, and see what fits, who is evicted and who cannot come back.</source>
        <translation>Wenden Sie Änderungen probeweise auf den aktuellen Cluster an und sehen Sie, was passt, wer verdrängt wird und wer nicht zurückkehren kann.</translation>
    </message>
    <message>
        <source>Before or after</source>
        <translation>Vorher oder nachher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>What if this device is tainted?</source>
        <translation>Was, wenn dieses Gerät einen Taint erhält?</translation>
    </message>
    <message>
        <source>What if this node is drained?</source>
        <translation>Was, wenn dieser Node geleert wird?</translation>
    </message>
    <message>
        <source>What if this node is cordoned?</source>
        <translation>Was, wenn dieser Node gesperrt wird?</translation>
    </message>
    <message>
        <source>What if a node like this is added?</source>
        <translation>Was, wenn ein solcher Node hinzukommt?</translation>
    </message>
    <message>
        <source>Scenarios (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Szenarien (*.yaml *.yml *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Planen</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Nodes for all that waits</source>
        <translation>Nodes für alles, was wartet</translation>
    </message>
    <message>
        <source>Nodes for these changes</source>
        <translation>Nodes für diese Änderungen</translation>
    </message>
    <message>
        <source>Room for these changes</source>
        <translation>Platz für diese Änderungen</translation>
    </message>
    <message>
        <source>Open scenario…</source>
        <translation>Szenario öffnen…</translation>
    </message>
    <message>
        <source>Save scenario…</source>
        <translation>Szenario speichern…</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Als Markdown kopieren</translation>
    </message>
    <message>
        <source>Copied as Markdown.</source>
        <translation>Als Markdown kopiert.</translation>
    </message>
    <message>
        <source>Open scenario</source>
        <translation>Szenario öffnen</translation>
    </message>
    <message>
        <source>Save scenario</source>
        <translation>Szenario speichern</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>At the worst moment</source>
        <translation>Im schlimmsten Moment</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::WorkloadCard</name>
    <message>
        <source>Placements</source>
        <translation>Platzierungen</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Node</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>What would make it fit</source>
        <translation>Womit es passen würde</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodes</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Durchspielen</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::YamlEditor</name>
    <message>
        <source>Completions</source>
        <translation>Vorschläge</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::YamlPage</name>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Schreibgeschützt</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::YamlPane</name>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Add File…</source>
        <translation>Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Add manifests to the draft</source>
        <translation>Manifeste zum Entwurf hinzufügen</translation>
    </message>
    <message>
        <source>Manifests (*.yaml *.yml *.json)</source>
        <translation>Manifeste (*.yaml *.yml *.json)</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Field help</source>
        <translation>Feldhilfe</translation>
    </message>
    <message>
        <source>%1, required</source>
        <translation>%1, erforderlich</translation>
    </message>
    <message>
        <source>Put the cursor on a field to read about it. Ctrl+Space completes.</source>
        <translation>Setzen Sie den Cursor auf ein Feld, um mehr darüber zu lesen. Strg+Leertaste vervollständigt.</translation>
    </message>
</context>
<context>
    <name>claimboard::views::ClusterCatalog</name>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
    <message>
        <source>A simulated cluster. Nothing that you do in it is kept.</source>
        <translation>Ein simulierter Cluster. Nichts, was Sie darin tun, bleibt erhalten.</translation>
    </message>
</context>
<context>
    <name>claimboard::views::ClusterSet</name>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 does not serve %2.</source>
        <translation>%1 bietet %2 nicht an.</translation>
    </message>
    <message>
        <source>You lack the permission &quot;%1&quot; on %2.</source>
        <translation>Ihnen fehlt die Berechtigung „%1“ in %2.</translation>
    </message>
    <message>
        <source>You lack the permission &quot;%1&quot; in namespace %2 of %3.</source>
        <translation>Ihnen fehlt die Berechtigung „%1“ im Namespace %2 von %3.</translation>
    </message>
</context>
<context>
    <name>claimboard::views::Deletion</name>
    <message>
        <source>Pod %1 holds %2</source>
        <translation>Pod %1 belegt %2</translation>
    </message>
    <message>
        <source>%1 (%2) holds %3</source>
        <translation>%1 (%2) belegt %3</translation>
    </message>
    <message>
        <source>Pod %1 names %2</source>
        <translation>Pod %1 verweist auf %2</translation>
    </message>
    <message>
        <source>%1 %2 names %3</source>
        <translation>%1 %2 verweist auf %3</translation>
    </message>
    <message>
        <source>A claim that is in use stays, as Terminating, until its holders have ended.</source>
        <translation>Ein Claim, der in Verwendung ist, bleibt im Zustand „Wird beendet“, bis seine Nutzer beendet sind.</translation>
    </message>
    <message>
        <source>Pods that name a missing claim cannot be scheduled.</source>
        <translation>Pods, die auf einen fehlenden Claim verweisen, können nicht eingeplant werden.</translation>
    </message>
    <message>
        <source>Pods keep the claims that they have, but new pods that name the template cannot start.</source>
        <translation>Pods behalten ihre Claims, aber neue Pods, die auf das Template verweisen, können nicht starten.</translation>
    </message>
    <message>
        <source>Claims that name a missing class cannot be allocated.</source>
        <translation>Claims, die auf eine fehlende Klasse verweisen, können nicht zugewiesen werden.</translation>
    </message>
    <message>
        <source>The driver will publish the slice again.</source>
        <translation>Der Treiber wird den Slice erneut veröffentlichen.</translation>
    </message>
    <message>
        <source>Everything in the namespace is deleted with it.</source>
        <translation>Alles im Namespace wird mit ihm gelöscht.</translation>
    </message>
    <message>
        <source>The node&apos;s pods and slices are deleted with it.</source>
        <translation>Die Pods und Slices des Nodes werden mit ihm gelöscht.</translation>
    </message>
    <message>
        <source>The pod&apos;s owner may replace it.</source>
        <translation>Der Besitzer des Pods ersetzt ihn womöglich.</translation>
    </message>
    <message>
        <source>Not all pods are visible to you, so others may be affected.</source>
        <translation>Nicht alle Pods sind für Sie sichtbar, daher können weitere betroffen sein.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The workload&apos;s pods are deleted with it.</source>
        <translation>Die Pods des Workloads werden mit ihm gelöscht.</translation>
    </message>
    <message>
        <source>Every object of the kind is deleted with its definition.</source>
        <translation>Mit der Definition wird jedes Objekt dieser Art gelöscht.</translation>
    </message>
    <message>
        <source>The volume&apos;s data may be deleted with it.</source>
        <translation>Die Daten des Volumes werden möglicherweise mit gelöscht.</translation>
    </message>
</context>
<context>
    <name>claimboard::views::LogFeed</name>
    <message>
        <source>This shows %1 of %2 logs. Choose a pod or a container to see another.</source>
        <translation>Hier stehen %1 von %2 Logs. Wählen Sie einen Pod oder Container, um ein anderes zu sehen.</translation>
    </message>
    <message>
        <source>Waiting for the log to go on: %1</source>
        <translation>Warten, bis das Log weitergeht: %1</translation>
    </message>
</context>
<context>
    <name>claimboard::views::MapModel</name>
    <message numerus="yes">
        <source>%n more node(s)</source>
        <translation>
            <numerusform>%n weiterer Node</numerusform>
            <numerusform>%n weitere Nodes</numerusform>
        </translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mehr anzeigen</translation>
    </message>
    <message>
        <source>Open group</source>
        <translation>Aufgeklappte Gruppe</translation>
    </message>
    <message>
        <source>Closed group</source>
        <translation>Zugeklappte Gruppe</translation>
    </message>
</context>
<context>
    <name>claimboard::views::NodeDrain</name>
    <message>
        <source>The drain was cancelled. The node stays cordoned.</source>
        <translation>Das Leeren wurde abgebrochen. Der Node bleibt gesperrt.</translation>
    </message>
    <message>
        <source>The drain has stopped, because the node was uncordoned.</source>
        <translation>Das Leeren wurde beendet, weil der Node entsperrt wurde.</translation>
    </message>
    <message>
        <source>The node cannot be seen, and so neither can its pods.</source>
        <translation>Der Node ist nicht sichtbar, und damit auch seine Pods nicht.</translation>
    </message>
    <message>
        <source>It came after the confirmation, and would lose its work.</source>
        <translation>Er kam nach der Bestätigung und würde seine Arbeit verlieren.</translation>
    </message>
    <message>
        <source>The node still has %1.</source>
        <translation>Auf dem Node ist noch: %1.</translation>
    </message>
    <message>
        <source>Not all pods can be seen, so the node may still have some.</source>
        <translation>Nicht alle Pods sind sichtbar, daher können auf dem Node noch welche sein.</translation>
    </message>
    <message>
        <source>The node is drained, and stays cordoned.</source>
        <translation>Der Node ist geleert und bleibt gesperrt.</translation>
    </message>
    <message>
        <source>Cordoning the node…</source>
        <translation>Der Node wird gesperrt…</translation>
    </message>
    <message>
        <source>Pods that have gone: %1 of %2.</source>
        <translation>Entfernte Pods: %1 von %2.</translation>
    </message>
    <message>
        <source>Evicted</source>
        <translation>Verdrängt</translation>
    </message>
    <message>
        <source>Terminating</source>
        <translation>Wird beendet</translation>
    </message>
    <message>
        <source>Not evicted</source>
        <translation>Nicht verdrängt</translation>
    </message>
    <message>
        <source>Held up</source>
        <translation>Aufgehalten</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>No controller recreates it.</source>
        <translation>Kein Controller erstellt ihn neu.</translation>
    </message>
    <message>
        <source>Its replacement is on %1.</source>
        <translation>Sein Ersatz ist auf %1.</translation>
    </message>
    <message>
        <source>Its replacement waits for a node.</source>
        <translation>Sein Ersatz wartet auf einen Node.</translation>
    </message>
    <message>
        <source>Drain</source>
        <comment>a noun</comment>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>claimboard::views::ObjectListModel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>Zugeklappt</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Aufgeklappt</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
</context>
<context>
    <name>claimboard::views::PoolInquiry</name>
    <message>
        <source>The cluster could not count its pools: %1</source>
        <translation>Der Cluster konnte seine Pools nicht zählen: %1</translation>
    </message>
    <message>
        <source>The cluster has not answered.</source>
        <translation>Der Cluster hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>It gives no figures while one of the driver&apos;s pools is incomplete, or while its controller manager has DRAResourcePoolStatus off.</source>
        <translation>Er liefert keine Zahlen, solange ein Pool des Treibers unvollständig ist oder DRAResourcePoolStatus in seinem Controller-Manager aus ist.</translation>
    </message>
</context>
<context>
    <name>claimboard::views::Settings</name>
    <message>
        <source>&quot;%1&quot; cannot be a namespace: use lower-case letters, digits and hyphens.</source>
        <translation>„%1“ kann kein Namespace sein: Verwenden Sie Kleinbuchstaben, Ziffern und Bindestriche.</translation>
    </message>
    <message>
        <source>Changes to the settings last only until Claimboard closes.</source>
        <translation>Änderungen an den Einstellungen gelten nur, bis Claimboard geschlossen wird.</translation>
    </message>
    <message>
        <source>The settings in %1 could not be read: %2</source>
        <translation>Die Einstellungen in %1 konnten nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>The file was kept as %1.</source>
        <translation>Die Datei wurde als %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>The settings in %1 come from a newer Claimboard.</source>
        <translation>Die Einstellungen in %1 stammen von einem neueren Claimboard.</translation>
    </message>
    <message>
        <source>The settings in %1 are damaged at line %2, so the defaults apply.</source>
        <translation>Die Einstellungen in %1 sind in Zeile %2 beschädigt, daher gelten die Vorgaben.</translation>
    </message>
    <message>
        <source>The settings in %1 are damaged.</source>
        <translation>Die Einstellungen in %1 sind beschädigt.</translation>
    </message>
</context>
<context>
    <name>claimboard::views::Submission</name>
    <message>
        <source>There is no object to submit.</source>
        <translation>Es gibt kein Objekt zum Einreichen.</translation>
    </message>
    <message>
        <source>It has been created already.</source>
        <translation>Es wurde bereits erstellt.</translation>
    </message>
    <message>
        <source>The status belongs to the cluster, so changes to it are not sent.</source>
        <translation>Der Status gehört dem Cluster, daher werden Änderungen daran nicht gesendet.</translation>
    </message>
    <message>
        <source>It has been deleted and created again since the draft began.</source>
        <translation>Es wurde seit Beginn des Entwurfs gelöscht und neu erstellt.</translation>
    </message>
    <message>
        <source>It no longer exists, so it is created anew.</source>
        <translation>Es existiert nicht mehr und wird daher neu erstellt.</translation>
    </message>
    <message>
        <source>This is a new object. %1 stays as it is.</source>
        <translation>Dies ist ein neues Objekt. %1 bleibt unverändert.</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>This name is taken.</source>
        <translation>Dieser Name ist vergeben.</translation>
    </message>
    <message>
        <source>The server would refuse the new %1.</source>
        <translation>Der Server würde die neue Fassung von %1 ablehnen.</translation>
    </message>
    <message>
        <source>The server drops %1. Its feature gate may be off.</source>
        <translation>Der Server verwirft %1. Das zugehörige Feature Gate ist womöglich aus.</translation>
    </message>
    <message>
        <source>Nothing was deleted, because the old object could not be put on disk first.</source>
        <translation>Es wurde nichts gelöscht, weil das alte Objekt nicht zuvor auf dem Datenträger gesichert werden konnte.</translation>
    </message>
    <message>
        <source>The old %1 is still being deleted.</source>
        <translation>Die alte Fassung von %1 wird noch gelöscht.</translation>
    </message>
    <message>
        <source>A finalizer holds it. Submit again once it is gone.</source>
        <translation>Ein Finalizer hält sie zurück. Reichen Sie erneut ein, sobald sie weg ist.</translation>
    </message>
    <message numerus="yes">
        <source>The %n object(s) before it (was|were) written, and will not be sent again.</source>
        <translation>
            <numerusform>%n vorangehendes Objekt wurde geschrieben und wird nicht erneut gesendet.</numerusform>
            <numerusform>%n vorangehende Objekte wurden geschrieben und werden nicht erneut gesendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds devices, so it cannot be replaced.</source>
        <translation>%1 belegt Geräte und kann daher nicht ersetzt werden.</translation>
    </message>
    <message>
        <source>%1 is in use by %2, so it cannot be replaced.</source>
        <translation>%1 wird von %2 verwendet und kann daher nicht ersetzt werden.</translation>
    </message>
    <message>
        <source>A claim&apos;s spec cannot change. Save yours as a copy, or submit it once the claim is free.</source>
        <translation>Die Spec eines Claims ist unveränderlich. Speichern Sie Ihre Fassung als Kopie, oder reichen Sie sie ein, sobald der Claim frei ist.</translation>
    </message>
    <message>
        <source>A quota has no room for a second %1, and the quotas cannot be read to tell whether deleting the old one makes room.</source>
        <translation>Eine Quota lässt %1 kein zweites Mal zu, und die Quotas sind nicht lesbar. Ob das Löschen des alten Objekts Platz schafft, ist daher nicht feststellbar.</translation>
    </message>
    <message>
        <source>That needs the permission &quot;list&quot; on resourcequotas.</source>
        <translation>Dazu ist die Berechtigung „list“ für resourcequotas nötig.</translation>
    </message>
    <message>
        <source>The new %1 would exceed a quota, even once the old one is deleted.</source>
        <translation>Die neue Fassung von %1 würde eine Quota überschreiten, auch wenn die alte gelöscht ist.</translation>
    </message>
    <message>
        <source>The server can check it only once its definition exists.</source>
        <translation>Der Server kann es erst prüfen, wenn seine Definition existiert.</translation>
    </message>
    <message>
        <source>The server can check it only once the objects before it exist.</source>
        <translation>Der Server kann es erst prüfen, wenn die Objekte davor existieren.</translation>
    </message>
    <message>
        <source>%1 lacks some of its values.</source>
        <translation>Bei %1 fehlen einige Werte.</translation>
    </message>
</context>
<context>
    <name>claimboard::views::WriteBatch</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
</TS>

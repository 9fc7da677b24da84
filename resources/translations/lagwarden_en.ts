<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Lagwarden</name>
    <message numerus="yes">
        <source>%1 records</source>
        <translation>
            <numerusform>%1 record</numerusform>
            <numerusform>%1 records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln groups</source>
        <translation>
            <numerusform>%Ln group</numerusform>
            <numerusform>%Ln groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln partitions</source>
        <translation>
            <numerusform>%Ln partition</numerusform>
            <numerusform>%Ln partitions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln members</source>
        <translation>
            <numerusform>%Ln member</numerusform>
            <numerusform>%Ln members</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln incident entries are not saved yet.</source>
        <translation>
            <numerusform>%Ln incident entry is not saved yet.</numerusform>
            <numerusform>%Ln incident entries are not saved yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln quarantined records are owed</source>
        <translation>
            <numerusform>%Ln quarantined record is owed</numerusform>
            <numerusform>%Ln quarantined records are owed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln members must stop:</source>
        <translation>
            <numerusform>%Ln member must stop:</numerusform>
            <numerusform>%Ln members must stop:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lines of the file hold no offset.</source>
        <translation>
            <numerusform>%Ln line of the file holds no offset.</numerusform>
            <numerusform>%Ln lines of the file hold no offset.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>read by %Ln groups</source>
        <translation>
            <numerusform>read by %Ln group</numerusform>
            <numerusform>read by %Ln groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln consumers</source>
        <translation>
            <numerusform>%Ln consumer</numerusform>
            <numerusform>%Ln consumers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln brokers</source>
        <translation>
            <numerusform>%Ln broker</numerusform>
            <numerusform>%Ln brokers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln alarms</source>
        <translation>
            <numerusform>%Ln alarm</numerusform>
            <numerusform>%Ln alarms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+%Ln more findings</source>
        <translation>
            <numerusform>+%Ln more finding</numerusform>
            <numerusform>+%Ln more findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rows</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln groups, worst first</source>
        <translation>
            <numerusform>%Ln group</numerusform>
            <numerusform>%Ln groups, worst first</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No suspect: none of the next %Ln records stands out.</source>
        <translation>
            <numerusform>No suspect: the %Ln record that waits does not stand out.</numerusform>
            <numerusform>No suspect: none of the next %Ln records stands out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is the only one like it in the next %Ln records.</source>
        <translation>
            <numerusform>No more than that %Ln record was read.</numerusform>
            <numerusform>It is the only one like it in the next %Ln records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more are left out here.</source>
        <translation>
            <numerusform>%Ln more is left out here.</numerusform>
            <numerusform>%Ln more are left out here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Data lost: %1 offsets were deleted unread</source>
        <translation>
            <numerusform>Data lost: %1 offset was deleted unread</numerusform>
            <numerusform>Data lost: %1 offsets were deleted unread</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Offset jump: %1 offsets were passed over</source>
        <translation>
            <numerusform>Offset jump: %1 offset was passed over</numerusform>
            <numerusform>Offset jump: %1 offsets were passed over</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 offsets</source>
        <translation>
            <numerusform>%1: %2 offset</numerusform>
            <numerusform>%1: %2 offsets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>add %1 partitions</source>
        <translation>
            <numerusform>add %1 partition</numerusform>
            <numerusform>add %1 partitions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %1 offsets</source>
        <translation>
            <numerusform>At least %1 offset</numerusform>
            <numerusform>At least %1 offsets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 offsets back</source>
        <translation>
            <numerusform>%1 offset back</numerusform>
            <numerusform>%1 offsets back</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 offsets on</source>
        <translation>
            <numerusform>%1 offset on</numerusform>
            <numerusform>%1 offsets on</numerusform>
        </translation>
    </message>
</context>
</TS>

"""What the commoner codes mean: SCP-ECG in PTB-XL, and SNOMED CT elsewhere.

SNOMED meanings follow the 2021 Challenge's mapping, since CSN's own list of names has errors.
"""

CODES_BY_NAME = {
    "sinus rhythm": "SR 426783006",
    "sinus bradycardia": "SBRAD 426177001",
    "sinus tachycardia": "STACH 427084000",
    "sinus arrhythmia": "SARRH 427393009",
    "atrial fibrillation": "AFIB 164889003",
    "atrial flutter": "AFLT 164890007",
    "supraventricular tachycardia": "SVTAC 426761007",
    "atrial tachycardia": "713422000",
    "atrioventricular re-entrant tachycardia": "233897008",
    "atrial rhythm": "106068003",
    "paced rhythm": "PACE 10370003",
    "bigeminy": "BIGU",
    "atrial premature beats": "PAC 284470004",
    "ventricular premature beats": "PVC 427172004 17338001",
    "normal ECG": "NORM",
    "WPW": "WPW 74390002",
    "ventricular pre-excitation": "195060002",
    "short PR": "49578007",
    "long PR": "LPR 164947007",
    "first-degree AV block": "1AVB 270492004",
    "right bundle branch block": "CRBBB 713427006 59118001",
    "left bundle branch block": "CLBBB 733534002 164909002",
    "incomplete right bundle branch block": "IRBBB 713426002",
    "incomplete left bundle branch block": "ILBBB 251120003",
    "bundle branch block": "6374002",
    "intraventricular conduction delay": "IVCD 698252002",
    "left anterior fascicular block": "LAFB 445118002",
    "left posterior fascicular block": "LPFB 445211001",
    "left axis deviation": "39732003",
    "right axis deviation": "47665007",
    "rotated heart vector": "61721007",
    "abnormal QRS": "ABQRS",
    "abnormal Q waves": "QWAVE 164917005",
    "poor R progression": "365413008",
    "low voltage": "LVOLT 251146004",
    "high left ventricular voltage": "VCLVH 55827005",
    "left ventricular hypertrophy": "LVH 164873001",
    "right ventricular hypertrophy": "RVH 89792004",
    "left atrial enlargement": "LAO/LAE",
    "infarction": "164865005",
    "inferior infarction": "IMI",
    "anteroseptal infarction": "ASMI",
    "anterior infarction": "AMI 54329005",
    "anterolateral infarction": "ALMI",
    "inferolateral infarction": "ILMI",
    "lateral infarction": "LMI",
    "ischaemia": "ISC_",
    "anterolateral ischaemia": "ISCAL",
    "inferior ischaemia": "ISCIN",
    "ST changes": "NST_ 55930002 164930006",
    "ST-T changes": "428750005",
    "ST depression": "STD_ 429622005",
    "abnormal T waves": "NDT NT_ TAB_ 164934002",
    "low T waves": "LOWT",
    "inverted T waves": "INVT 59931005",
    "long QT": "LNGQT 111975006",
}
NAME_OF_CODE = {code: name for name, codes in CODES_BY_NAME.items() for code in codes.split()}

CONDUCTION_BLOCKS = [
    code
    for code, name in NAME_OF_CODE.items()
    if name.endswith(("branch block", "fascicular block", "conduction delay"))
]
# The published list, which is for PTB-XL alone.
QRS_ALTERING = [*CONDUCTION_BLOCKS, "LVH", "RVH", "AMI", "ASMI", "ALMI", "IMI", "LMI"]


def name_diagnoses(statements: str) -> str:
    """`WPW:50 SR:0` as `WPW (50%), sinus rhythm`. A likelihood of 0 is one that was not graded."""
    names = [
        NAME_OF_CODE.get(code, code) + (f" ({likelihood}%)" if 0 < float(likelihood) < 100 else "")
        for code, _, likelihood in (statement.rpartition(":") for statement in statements.split())
    ]
    return ", ".join(dict.fromkeys(names))

@echo off
rem Runs hrn from the folder into which it was unpacked.
setlocal
set "HRN_HOME=%~dp0.."
set "HRN_JAVA=java"
if defined JAVA_HOME set "HRN_JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%HRN_HOME%\runtime\bin\java.exe" set "HRN_JAVA=%HRN_HOME%\runtime\bin\java.exe"
if not exist "%HRN_JAVA%" where java >nul 2>nul || goto no_java

"%HRN_JAVA%" "@%HRN_HOME%\launcher\java.options" %HRN_JAVA_OPTIONS% -jar "%HRN_HOME%\hrn.jar" %*
exit /b %ERRORLEVEL%

:no_java
echo error: hrn needs Java 17 or later; put it on the PATH, set JAVA_HOME, or get the hrn archive that has its own 1>&2
exit /b 2
